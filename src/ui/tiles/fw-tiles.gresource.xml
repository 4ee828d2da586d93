<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/tiles">
    <file preprocess="xml-stripblanks">fw-tiles-page.ui</file>
  </gresource>
</gresources>
