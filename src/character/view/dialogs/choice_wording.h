#pragma once

#include "character/model/sheet.h"
#include "character/view/widgets/summary_list.h"

namespace gamenight::character {

class CharacterDocument;

/// How the options of a choice are listed, for the character on show.
class ChoiceWording
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::ChoiceWording)

public:
    ChoiceWording(const CharacterDocument &document, const Choice &choice);

    [[nodiscard]] QString hint() const;
    [[nodiscard]] SummaryList::Row describe(const ChoiceOption &option, int times) const;
    /// What can be picked comes first, and a weapon that is carried before the others.
    [[nodiscard]] QList<ChoiceOption> sortedOptions() const;

private:
    [[nodiscard]] bool isCarried(const ChoiceOption &option) const;

    const CharacterDocument &m_document;
    const Choice &m_choice;
};

} // namespace gamenight::character
