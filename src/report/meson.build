app += files('html.c', 'html_figure.c', 'report.c', 'report_data.c', 'report_html.c', 'report_table.c', 'stats.c')
app += custom_target('report_css',
  input: 'report.css',
  output: 'report_css.c',
  command: [embed, 'REPORT_CSS', '@INPUT@', '@OUTPUT@'],
)
