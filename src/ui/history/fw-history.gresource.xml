<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/history">
    <file preprocess="xml-stripblanks">fw-daily-bar.ui</file>
    <file preprocess="xml-stripblanks">fw-daily-calendar.ui</file>
    <file preprocess="xml-stripblanks">fw-daily-page.ui</file>
    <file preprocess="xml-stripblanks">fw-history-dialog.ui</file>
    <file preprocess="xml-stripblanks">fw-history-row.ui</file>
    <file preprocess="xml-stripblanks">fw-reviews-card.ui</file>
    <file preprocess="xml-stripblanks">fw-statistics-card.ui</file>
  </gresource>
</gresources>
