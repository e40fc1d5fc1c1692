#include "character/model/guided_path.h"

#include <algorithm>

namespace gamenight::character {

bool isOrigin(const Choice &choice)
{
    return choice.kind == ChoiceKind::Class || choice.kind == ChoiceKind::Species ||
           choice.kind == ChoiceKind::Background;
}

QList<Choice> remainingSteps(const Character &character, const Sheet &sheet)
{
    QList<Choice> steps = sheet.openChoices();
    const auto afterOrigins = std::ranges::stable_partition(steps, isOrigin).begin();
    // Whoever has gone on to later choices has accepted the scores where they are.
    const bool wentOn = std::ranges::any_of(
        sheet.choices, [](const Choice &choice) { return !isOrigin(choice) && !choice.picks.isEmpty(); });
    if (!steps.isEmpty() && !character.scores().isPlaced() && !wentOn) {
        Choice arranging;
        arranging.key = choiceKey::scores;
        arranging.kind = ChoiceKind::Scores;
        arranging.title = QCoreApplication::translate("GuidedPath", "Arrange the scores");
        steps.insert(afterOrigins, arranging);
    }
    return steps;
}

QString nextStep(const Character &character, const Sheet &sheet, const QStringList &seen)
{
    for (const Choice &step : remainingSteps(character, sheet)) {
        // Points are spent on the sheet itself.
        if (!seen.contains(step.key) && (step.kind != ChoiceKind::Scores || character.scores().isArrangeable())) {
            return step.key;
        }
    }
    return {};
}

} // namespace gamenight::character
