widget_tests += {
  'board-view': files('test-board-view.c'),
  'review-page': files('test-review-page.c'),
}

window_tests += {
  'analysis': files('test_analysis.py'),
  'coaching': files('test_coaching.py'),
  'game-review': files('test_review.py'),
}
