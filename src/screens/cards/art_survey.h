// Finds, in the background, the cards whose pictures cannot be shown. Each file is read once.
#pragma once

#include "paint/check.h"
#include "screens/app.h"

typedef struct ArtSurvey ArtSurvey;

ArtSurvey *art_survey_new(App *app);
void art_survey_free(ArtSurvey *survey);
// Has every picture read again, after a change on disk.
void art_survey_forget(ArtSurvey *survey);

// Call it in each pass. It pauses while `held_back`. True if the flaws may have changed.
bool art_survey_follow(ArtSurvey *survey, const Deck *deck, bool held_back);
// Of Flaw, in the order of the deck last followed.
const GArray *art_survey_flaws(const ArtSurvey *survey);
