/* The headings that the reader of result tables shares with their writer. */
#ifndef API_REPORT_HEADINGS_H
#define API_REPORT_HEADINGS_H

/* With an item's name after it, the heading of the units in stock. No other heading begins so. */
#define STOCK_HEADING "stock_"

#endif
