<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/hint">
    <file preprocess="xml-stripblanks">fw-hint-card.ui</file>
  </gresource>
</gresources>
