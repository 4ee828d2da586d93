<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/history">
    <file preprocess="xml-stripblanks">fw-history-dialog.ui</file>
    <file preprocess="xml-stripblanks">fw-history-row.ui</file>
    <file preprocess="xml-stripblanks">fw-statistics-card.ui</file>
  </gresource>
</gresources>
