<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file compressed="true">more-puzzles.txt</file>
    <file compressed="true">climbs.txt</file>
    <file compressed="true">puzzles.txt</file>
  </gresource>
</gresources>
