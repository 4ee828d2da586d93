<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/history">
    <file compressed="true" preprocess="xml-stripblanks">fw-daily-calendar.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-day-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-history-row.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-past-games-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-reviews-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-statistics-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-statistics-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-today-page.ui</file>
  </gresource>
</gresources>
