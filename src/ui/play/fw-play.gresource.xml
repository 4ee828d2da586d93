<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/play">
    <file preprocess="xml-stripblanks">fw-cheer.ui</file>
    <file preprocess="xml-stripblanks">fw-tiles-menu.ui</file>
    <file preprocess="xml-stripblanks">fw-tiles-page.ui</file>
    <file preprocess="xml-stripblanks">fw-tiles-result.ui</file>
    <file preprocess="xml-stripblanks">fw-welcome.ui</file>
  </gresource>
</gresources>
