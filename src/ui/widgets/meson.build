ui_sources += files(
  'fw-banner.c',
  'fw-button-content.c',
  'fw-card-grid.c',
  'fw-chart-axis.c',
  'fw-chart.c',
  'fw-clipboard.c',
  'fw-confetti.c',
  'fw-desktop.c',
  'fw-figure.c',
  'fw-labels.c',
  'fw-motion.c',
  'fw-play-area.c',
  'fw-snapshot.c',
  'fw-text-column.c',
  'fw-toast-bar.c',
  'fw-undo-toasts.c',
  'fw-widget.c',
  'fw-wrap-box.c',
)

ui_sources += gnome.compile_resources('fw-widgets-resources', 'fw-widgets.gresource.xml', c_name: 'fw_widgets')
