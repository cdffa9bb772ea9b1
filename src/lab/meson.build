app += files(
  'arena.c',
  'batch.c',
  'cantwin_chapter.c',
  'cantwin_notes.c',
  'cantwin_report.c',
  'cantwin_rival.c',
  'cantwin_tally.c',
  'html.c',
  'html_figure.c',
  'lineup.c',
  'outcome.c',
  'program.c',
  'report.c',
  'report_data.c',
  'report_html.c',
  'report_table.c',
  'robbery_report.c',
  'robbery_tally.c',
  'robbery_traits.c',
  'shard.c',
  'shard_report.c',
  'stats.c',
  'trial.c',
  'witness.c',
)
app += custom_target('report_css',
  input: 'report.css',
  output: 'report_css.c',
  command: [embed, 'REPORT_CSS', '@INPUT@', '@OUTPUT@'],
)

if import('fs').exists('tune/meson.build')
  subdir('tune')
endif
