ui_sources += files(
  'fw-analysis-page.c',
  'fw-analysis-panel.c',
  'fw-chance-bar.c',
  'fw-coach-board.c',
  'fw-coach-words.c',
  'fw-endgame-card.c',
  'fw-move-card.c',
  'fw-opinion-card.c',
  'fw-outcome-view.c',
  'fw-panel-layout.c',
  'fw-tile-picker.c',
)

ui_sources += gnome.compile_resources('fw-analysis-resources', 'fw-analysis.gresource.xml', c_name: 'fw_analysis')
