<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/widgets">
    <file preprocess="xml-stripblanks">fw-banner.ui</file>
    <file preprocess="xml-stripblanks">fw-button-content.ui</file>
    <file preprocess="xml-stripblanks">fw-figure.ui</file>
    <file>fw-toast-bar.css</file>
    <file preprocess="xml-stripblanks">fw-toast-bar.ui</file>
  </gresource>
</gresources>
