<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/hint">
    <file>fw-hint-card.css</file>
    <file preprocess="xml-stripblanks">fw-hint-card.ui</file>
  </gresource>
</gresources>
