core += files(
  'cards.c', 'columns.c', 'csv_deck.c', 'csv_in.c', 'csv_out.c', 'encoding.c', 'fields.c', 'form.c', 'header.c',
  'listed.c', 'notes.c', 'pasted.c', 'problems.c', 'read_text.c', 'shipped.c', 'table.c', 'tidy.c', 'workbook.c',
)
foreach deck : ['shipped', 'patterns']
  core += custom_target(
    input: meson.project_source_root() / 'decks' / deck + '.csv',
    output: deck + '_csv.c',
    command: [embed, deck.to_upper() + '_CSV', '@INPUT@', '@OUTPUT@'],
  )
endforeach
core_libraries += for_browsers ? dependency('csv') : cc.find_library('csv')

app += files('archive.c', 'ods.c', 'read_any.c', 'xlsx.c', 'xlsx_cells.c', 'xlsx_tables.c', 'xml.c')
app_libraries += [dependency('libzip'), dependency('expat'), dependency('zlib')]
