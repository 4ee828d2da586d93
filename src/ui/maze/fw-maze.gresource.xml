<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/maze">
    <file>fw-maze.css</file>
    <file preprocess="xml-stripblanks">fw-chapter.ui</file>
    <file preprocess="xml-stripblanks">fw-journey-page.ui</file>
    <file preprocess="xml-stripblanks">fw-maze-bar.ui</file>
    <file preprocess="xml-stripblanks">fw-maze-menu.ui</file>
    <file preprocess="xml-stripblanks">fw-maze-page.ui</file>
    <file preprocess="xml-stripblanks">fw-maze-result.ui</file>
  </gresource>
</gresources>
