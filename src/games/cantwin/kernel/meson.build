core += files('batch.c', 'engine.c', 'playouts.c', 'portable.c', 'position.c')
if host_machine.cpu_family() == 'x86_64'
  core += files('avx2.c', 'avx512.c')
endif
