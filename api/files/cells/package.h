/* The XML parts of a zip archive, read as events. */
#ifndef API_FILES_CELLS_PACKAGE_H
#define API_FILES_CELLS_PACKAGE_H

#include "files/cells/bytes.h"

typedef struct {
    Field field;
    Bytes file;
    size_t unpacked; /* by all reads so far */
} Package;

/* Names come without their prefixes. Handlers may allocate and fail; only `open` is required. */
typedef struct {
    void (*open)(void *context, const char *name, const char **attributes);
    void (*close)(void *context, const char *name);
    void (*text)(void *context, const char *bytes, size_t size);
} XmlHandlers;

/* False if there is no such part. */
bool package_read(Package *package, const char *part, XmlHandlers handlers, void *context);

/* "" if it is absent. */
const char *xml_attribute(const char **attributes, const char *name);

_Noreturn void package_fail_as_damaged(const Package *package);

#endif
