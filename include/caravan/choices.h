/* What the rules leave open to one player today. Nothing is solved. */
#ifndef CARAVAN_CHOICES_H
#define CARAVAN_CHOICES_H

#include "advise.h"

/* Something that a shop sells. */
typedef struct {
    const char *name;                  /* "water", "food" or an item's */
    int64_t pack, weight;              /* units in a pack, and kg a unit */
    CaravanMoney price, crowded_price; /* a pack */
} CaravanWare;

/* One way to spend the day, for a player whom nobody crowds and who buys nothing more. */
typedef struct {
    CaravanStep step;
    CaravanSky sky;   /* the one that it meets, which may be a terrain's own */
    CaravanPair used; /* boxes */
    CaravanMoney income;
    int32_t yield[CARAVAN_MAX_ITEMS];  /* units */
    int lost;                          /* the forced stays that follow it */
    const CaravanViolation *violation; /* the first rule that it breaks, or NULL */
} CaravanOffer;

typedef struct {
    int ware_count; /* 0 if no shop is open, or the purchase has been made */
    CaravanWare **wares;
    bool buys_blind; /* whether the purchase is made before the day's weather is seen */
    /* The stay, any mining and the moves: each with no item, and then with each item in hand that protects
     * it. There are none if the day's weather is not known. */
    int offer_count;
    CaravanOffer **offers;
} CaravanChoices;

/* The situation has one state, however many players the level has. NULL is day 0. */
CARAVAN_API CaravanError caravan_choices(CaravanBudget *budget, const CaravanLevel *level,
                                         const CaravanSituation *situation, CaravanChoices **choices);

#endif
