<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/road">
    <file compressed="true" preprocess="xml-stripblanks">fw-climb-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-learn-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-learn-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-stage.ui</file>
  </gresource>
</gresources>
