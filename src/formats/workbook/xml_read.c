// Has libxml2 build a part's tree, within limits on its depth and its memory.
#include "formats/workbook/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

enum {
    MAX_DEPTH = 100,
    // libxml2 compares each attribute of a tag with every other.
    MAX_ATTRIBUTES = 256,
    MAX_TAG_BYTES = 256 * 1024,
    MAX_BYTES_TO_READ = 48 * 1024 * 1024,
    MAX_BYTES_TO_WRITE = 1024 * 1024 * 1024,
    NODE_BYTES = 160,     // with what malloc adds
    ATTRIBUTE_FIELDS = 5, // the last two bound its value
};

typedef struct {
    xmlParserCtxt *parser;
    Package *package;
    const char *part;
    XmlVisitor visitor;
    xmlNode *visited; // the open element that the visitor waits for
    bool after_visit; // there has been no tag since, so any text is only indentation
    size_t bytes, bytes_before_visited;
} Builder;

static Builder *builder_of(void *parser) {
    return ((xmlParserCtxt *)parser)->_private;
}

// False if the parsing is over.
static bool spend(Builder *builder, size_t bytes) {
    const size_t most = builder->visitor.for_writing ? MAX_BYTES_TO_WRITE : MAX_BYTES_TO_READ;
    builder->bytes += bytes;
    if (builder->bytes > most) {
        package_fail(builder->package,
                     "the workbook is too large; a row or a list in it is past the limit of %d MiB",
                     (int)(most >> 20));
    }
    return !package_has_failed(builder->package);
}

static void open_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                         int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                         const xmlChar **attributes) {
    Builder *builder = builder_of(data);
    const xmlParserCtxt *parser = builder->parser;
    const size_t before = builder->bytes;
    if (parser->nodeNr >= MAX_DEPTH || count + parser->nsNr / 2 > MAX_ATTRIBUTES) {
        package_damaged(builder->package, builder->part, "a tag is too deep or too long");
    }
    for (int i = 1; i <= count; i++) {
        const xmlChar *const *end = attributes + (ptrdiff_t)i * ATTRIBUTE_FIELDS;
        builder->bytes += end[-1] - end[-2];
    }
    if (!spend(builder, (size_t)NODE_BYTES * (1 + 2 * count + namespace_count))) {
        return;
    }
    builder->after_visit = false;
    xmlSAX2StartElementNs(data, name, prefix, uri, namespace_count, namespaces, count, defaulted,
                          attributes);
    const char *wanted = builder->visitor.element;
    if (builder->visited == NULL && builder->visitor.visit != NULL && parser->nodeNr > 1 &&
        (wanted != NULL ? xml_is(parser->node, wanted) : parser->nodeNr == 3)) {
        builder->visited = parser->node;
        builder->bytes_before_visited = before;
    }
}

static void close_element(void *data, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri) {
    Builder *builder = builder_of(data);
    xmlNode *node = builder->parser->node;
    if (!spend(builder, 0)) {
        return;
    }
    xmlSAX2EndElementNs(data, name, prefix, uri);
    builder->after_visit = node == builder->visited;
    if (!builder->after_visit) {
        return;
    }
    builder->visited = NULL;
    const XmlFate fate = builder->visitor.visit(node, builder->visitor.context);
    if (fate == XML_DROP) {
        xml_free(node);
        builder->bytes = builder->bytes_before_visited;
    } else if (fate == XML_FLATTEN) {
        builder->bytes = builder->bytes_before_visited + NODE_BYTES + xml_flatten(node);
    }
}

static void take_text(void *data, const xmlChar *text, int size) {
    Builder *builder = builder_of(data);
    const xmlNode *open = builder->parser->node;
    if (open != NULL && !builder->after_visit &&
        spend(builder, size + (xmlNodeIsText(open->last) ? 0 : NODE_BYTES))) {
        xmlSAX2Characters(data, text, size);
    }
}

// Old OpenOffice files name a document type. It is never fetched, but it may declare nothing.
static void refuse_declarations(void *data, const xmlChar *name G_GNUC_UNUSED,
                                const xmlChar *public_id G_GNUC_UNUSED,
                                const xmlChar *system_id G_GNUC_UNUSED) {
    const Builder *builder = builder_of(data);
    if (*builder->parser->input->cur == '[') {
        package_damaged(builder->package, builder->part,
                        "it declares XML entities, which are never followed");
        xmlStopParser(builder->parser);
    }
}

static bool take_block(const char *block, size_t size, void *data) {
    const Builder *builder = data;
    xmlParserCtxt *parser = builder->parser;
    xmlParseChunk(parser, block, (int)size, size == 0);
    if (!parser->wellFormed || parser->disableSAX) {
        return package_damaged(builder->package, builder->part, "its XML is broken");
    }
    if (parser->input->end - parser->input->cur > MAX_TAG_BYTES) {
        package_damaged(builder->package, builder->part, "a tag never ends");
    }
    return !package_has_failed(builder->package);
}

static void ignore_message(void *context G_GNUC_UNUSED, const char *format G_GNUC_UNUSED, ...) {
}

xmlNode *xml_read(Package *package, const char *part, const XmlVisitor *visitor) {
    // With no handler for them, entities are not resolved and a document type is not loaded.
    xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
                              .startDocument = xmlSAX2StartDocument,
                              .endDocument = xmlSAX2EndDocument,
                              .internalSubset = refuse_declarations,
                              .startElementNs = open_element,
                              .endElementNs = close_element,
                              .characters = take_text,
                              .ignorableWhitespace = take_text};
    xmlSetGenericErrorFunc(NULL, ignore_message);
    Builder builder = {.parser = xmlCreatePushParserCtxt(&handlers, NULL, NULL, 0, NULL),
                       .package = package,
                       .part = part,
                       .visitor = visitor != NULL ? *visitor : (XmlVisitor){0}};
    builder.parser->_private = &builder;
    xmlCtxtUseOptions(builder.parser, XML_PARSE_NONET | XML_PARSE_COMPACT);
    const bool good = package_read(package, part, take_block, &builder);
    xmlDoc *document = builder.parser->myDoc;
    xmlFreeParserCtxt(builder.parser);
    if (!good || xmlDocGetRootElement(document) == NULL) {
        package_damaged(package, part, "it is empty");
        xmlFreeDoc(document);
        return NULL;
    }
    return xmlDocGetRootElement(document);
}
