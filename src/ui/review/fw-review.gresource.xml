<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/review">
    <file>fw-review.css</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-review-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-review-summary.ui</file>
  </gresource>
</gresources>
