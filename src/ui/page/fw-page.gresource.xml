<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/page">
    <file preprocess="xml-stripblanks">fw-hint-button.ui</file>
    <file preprocess="xml-stripblanks">fw-scoreboard.ui</file>
  </gresource>
</gresources>
