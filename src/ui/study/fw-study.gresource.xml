<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/study">
    <file>fw-study.css</file>
    <file preprocess="xml-stripblanks">fw-mistake-card.ui</file>
    <file preprocess="xml-stripblanks">fw-replay-dialog.ui</file>
    <file preprocess="xml-stripblanks">fw-review-dialog.ui</file>
  </gresource>
</gresources>
