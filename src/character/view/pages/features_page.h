#pragma once

#include "character/view/pages/sheet_part.h"

namespace gamenight::character {

class NumberGrid;
class SummaryList;

/// What the class, the species, the background and the feats give, with their numbers.
class FeaturesPage : public SheetPart
{
    Q_OBJECT

public:
    explicit FeaturesPage(CharacterDocument &document, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    NumberGrid *m_numbers;
    SummaryList *m_list;
};

} // namespace gamenight::character
