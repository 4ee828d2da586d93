<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/road">
    <file preprocess="xml-stripblanks">fw-climb-page.ui</file>
    <file preprocess="xml-stripblanks">fw-learn-card.ui</file>
    <file preprocess="xml-stripblanks">fw-learn-page.ui</file>
    <file preprocess="xml-stripblanks">fw-stage.ui</file>
  </gresource>
</gresources>
