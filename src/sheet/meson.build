core += files('csv_out.c')
core_libraries += cc.find_library('csv')
