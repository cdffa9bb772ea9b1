#include "print/finishing.h"

#include <math.h>
#include <zlib.h>

static void add_big_endian(Text *out, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        text_add_char(out, (char)(value >> shift));
}

void png_state_resolution(Text *png, int dots_per_inch)
{
    enum { END_OF_HEADER = 33, CHUNK_LENGTH = 9, UNIT_METRE = 1 };
    uint32_t dots_per_metre = (uint32_t)lround(dots_per_inch / 0.0254);
    Text stated = {0};
    text_add_bytes(&stated, png->bytes, END_OF_HEADER);
    add_big_endian(&stated, CHUNK_LENGTH);
    size_t chunk = stated.length;
    text_add(&stated, "pHYs");
    add_big_endian(&stated, dots_per_metre);
    add_big_endian(&stated, dots_per_metre);
    text_add_char(&stated, UNIT_METRE);
    add_big_endian(&stated,
                   (uint32_t)crc32(0, (const Bytef *)stated.bytes + chunk, (uInt)(stated.length - chunk)));
    text_add_bytes(&stated, png->bytes + END_OF_HEADER, png->length - END_OF_HEADER);
    text_free(png);
    *png = stated;
}

static qpdf_oh trim_box(qpdf_data document, Size page, double bleed)
{
    const double edges[] = {bleed, bleed, page.width - bleed, page.height - bleed};
    qpdf_oh box = qpdf->oh_new_array(document);
    for (int i = 0; i < 4; i++)
        qpdf->oh_append_item(document, box,
                             qpdf->oh_new_real_from_double(document, edges[i] * POINTS_IN_A_MILLIMETRE, 6));
    return box;
}

bool pdf_state_trim(Text *pdf, Size page, double bleed, Error *error)
{
    if (!libraries_load(LIBRARY_PDF, error))
        return false;
    qpdf_data document = qpdf->init();
    qpdf->silence_errors(document);
    bool fine = !(qpdf->read_memory(document, "cards", pdf->bytes, pdf->length, NULL) & QPDF_ERRORS);
    for (int i = 0; fine && i < qpdf->get_num_pages(document); i++) {
        qpdf_oh leaf = qpdf->get_page_n(document, (size_t)i);
        qpdf->oh_replace_key(document, leaf, "/BleedBox", qpdf->oh_get_key(document, leaf, "/MediaBox"));
        qpdf->oh_replace_key(document, leaf, "/TrimBox", trim_box(document, page, bleed));
    }
    fine =
        fine && !(qpdf->init_write_memory(document) & QPDF_ERRORS) && !(qpdf->write(document) & QPDF_ERRORS);
    Text trimmed = {0};
    if (fine)
        text_add_bytes(&trimmed, qpdf->get_buffer(document), qpdf->get_buffer_length(document));
    else
        error_set(error, "no_printing", "the PDF could not be marked for cutting: %s",
                  qpdf->get_error_full_text(document, qpdf->get_error(document)));
    qpdf->cleanup(&document);
    text_free(pdf);
    *pdf = trimmed;
    return fine;
}
