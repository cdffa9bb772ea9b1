core += files('batch.c', 'engine.c', 'paths/portable.c', 'playouts.c', 'position.c')
if host_machine.cpu_family() == 'x86_64'
  core += files('paths/avx2.c', 'paths/avx512.c', 'paths/avx512_vbmi.c', 'paths/ssse3.c')
endif
