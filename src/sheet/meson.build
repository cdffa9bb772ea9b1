core += files(
  'cards.c', 'columns.c', 'csv_deck.c', 'csv_in.c', 'csv_out.c', 'encoding.c', 'fields.c', 'form.c', 'header.c',
  'notes.c', 'problems.c', 'read_text.c', 'shipped.c', 'table.c', 'tidy.c', 'workbook.c',
)
core += custom_target(
  input: meson.project_source_root() / 'decks/shipped.csv',
  output: 'shipped_csv.c',
  command: [embed, 'SHIPPED_CSV', '@INPUT@', '@OUTPUT@'],
)
core_libraries += cc.find_library('csv')

app += files('archive.c', 'ods.c', 'read_any.c', 'xlsx.c', 'xlsx_cells.c', 'xlsx_tables.c', 'xml.c')
app_libraries += [dependency('libzip'), dependency('expat')]
