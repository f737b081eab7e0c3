// The wrapped text and the lists of gains and prices that the council's card and dock are made of.
#pragma once

#include "panels/words/lever_words.h"

class QBoxLayout;
class QLabel;

namespace steading {

QLabel* addParagraph(QBoxLayout& column, const QString& text, theme::Role role = theme::Role::Text);

/// Each line has a sign as well as a colour.
void addEffectList(QBoxLayout& column, const std::vector<EffectLine>& lines);

} // namespace steading
