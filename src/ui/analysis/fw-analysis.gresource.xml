<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/analysis">
    <file>fw-analysis.css</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-analysis-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-analysis-panel.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-endgame-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-move-card.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-opinion-card.ui</file>
  </gresource>
</gresources>
