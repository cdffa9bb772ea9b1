# The libraries that a native build takes from the system, compiled from the sources of tools/sources.txt. Each
# has only the files that Divvy reaches, and the settings that its own build would find out. The lists cover Debian
# 13's versions too, since tools/fetch-sources may take those, so a file that a version lacks is passed over.
fs = import('fs')
sources = get_option('sources')
generated = meson.current_build_dir()

configure_file(
  input: sources / 'jansson/src/jansson_config.h.in',
  output: 'jansson_config.h',
  configuration: {
    'json_inline': 'inline', 'json_have_long_long': 1, 'json_have_localeconv': 0,
    'json_have_atomic_builtins': 0, 'json_have_sync_builtins': 0, 'var': 'each',
  },
)
configure_file(output: 'jansson_private_config.h', configuration: {'HAVE_STDINT_H': 1})

zip_types = {
  'libzip_VERSION': '1', 'libzip_VERSION_MAJOR': 1, 'libzip_VERSION_MINOR': 0, 'libzip_VERSION_PATCH': 0, # unused
  'ZIP_NULLABLE_DEFINES': '', 'LIBZIP_TYPES_INCLUDE': '#include <inttypes.h>',
}
foreach bits : [8, 16, 32, 64]
  zip_types += {f'ZIP_INT@bits@_T': f'int@bits@_t', f'ZIP_UINT@bits@_T': f'uint@bits@_t'}
endforeach
zipconf = sources / 'libzip/zipconf.h.in'
configure_file(
  input: fs.exists(zipconf) ? zipconf : sources / 'libzip/cmake-zipconf.h.in',
  output: 'zipconf.h',
  format: 'cmake',
  configuration: zip_types,
)
configure_file(output: 'config.h', configuration: {
  'HAVE_STDBOOL_H': 1, 'HAVE_STRINGS_H': 1, 'HAVE_STRCASECMP': 1, 'HAVE_FSEEKO': 1, 'HAVE_FTELLO': 1,
  'HAVE_ARC4RANDOM': 1, 'SIZEOF_OFF_T': 8,
})
configure_file(output: 'expat_config.h', configuration: {
  'BYTEORDER': 1234, 'HAVE_ARC4RANDOM_BUF': 1, 'XML_CONTEXT_BYTES': 1024, 'XML_GE': 0,
})

libraries = {
  'jansson': {
    'folder': 'jansson/src',
    'files': [
      'dump', 'error', 'hashtable', 'hashtable_seed', 'load', 'memory', 'pack_unpack', 'strbuffer', 'strconv',
      'utf', 'value',
    ],
    'flags': ['-DHAVE_CONFIG_H'],
  },
  'libutf8proc': {'folder': 'utf8proc', 'files': ['utf8proc']},
  'csv': {'folder': 'libcsv', 'files': ['libcsv']},
  'expat': {
    'folder': 'expat/expat/lib',
    'files': ['random_arc4random_buf', 'xcs', 'xmlparse', 'xmlrole', 'xmltok'],
    'flags': ['-DXML_MIN_SIZE'],
  },
  'libsodium': {
    'folder': 'libsodium/src/libsodium',
    'headers': 'include',
    'files': [
      'crypto_generichash/blake2b/ref/blake2b-compress-ref', 'crypto_generichash/blake2b/ref/blake2b-ref',
      'crypto_generichash/blake2b/ref/generichash_blake2b', 'sodium/core', 'sodium/utils',
    ],
    'flags': ['-DCONFIGURED', '-DNATIVE_LITTLE_ENDIAN', '-D_WASI_EMULATED_SIGNAL',
      '-I' + sources / 'libsodium/src/libsodium/include/sodium'],
  },
  'zlib': {
    'folder': 'zlib',
    'files': ['adler32', 'crc32', 'deflate', 'inffast', 'inflate', 'inftrees', 'trees', 'zutil'],
    'flags': ['-DDYNAMIC_CRC_TABLE', '-DNO_GZIP'],
  },
  'libzip': {
    'folder': 'libzip/lib',
    'prefix': 'zip_',
    'files': [
      'algorithm_deflate', 'buffer', 'dirent', 'discard', 'entry', 'error', 'extra_field', 'fclose',
      'file_get_offset', 'fopen_index', 'fopen_index_encrypted', 'fread', 'get_encryption_implementation',
      'get_name', 'get_num_entries', 'hash', 'io_util', 'memdup', 'name_locate', 'new', 'open', 'pkware',
      'progress', 'random_unix', 'source_accept_empty', 'source_buffer', 'source_call', 'source_close',
      'source_compress', 'source_crc', 'source_error', 'source_free', 'source_function',
      'source_get_dostime', 'source_get_file_attributes', 'source_layered', 'source_open',
      'source_pass_to_lower_layer', 'source_pkware_decode', 'source_pkware_encode', 'source_read',
      'source_rollback_write', 'source_seek', 'source_stat',
      'source_supports', 'source_tell', 'source_tell_write', 'source_window', 'source_write',
      'source_zip_new', 'stat_index', 'stat_init', 'string', 'unchange_data', 'utf-8',
    ],
    'flags': ['-I' + sources / 'zlib'],
  },
}

foreach name, library : libraries
  folder = sources / library['folder']
  headers = ['-isystem', folder / library.get('headers', ''), '-isystem', generated]
  library_files = []
  foreach file : library['files']
    path = folder / library.get('prefix', '') + file + '.c'
    library_files += fs.exists(path) ? path : []
  endforeach
  flags = headers + library.get('flags', []) + ['-w', '-D_DEFAULT_SOURCE', '-DNDEBUG']
  meson.override_dependency(name, declare_dependency(
    compile_args: headers,
    link_with: static_library(name, library_files, c_args: flags),
  ))
endforeach

custom_target(
  output: 'licences.txt',
  command: [find_program('licences'), sources],
  capture: true,
  build_by_default: true,
)
