<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file>more-puzzles.txt</file>
    <file>climbs.txt</file>
    <file>puzzles.txt</file>
  </gresource>
</gresources>
