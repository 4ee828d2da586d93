<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/maze">
    <file preprocess="xml-stripblanks">fw-maze-page.ui</file>
  </gresource>
</gresources>
