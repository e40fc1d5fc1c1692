#include "character/view/dialogs/ask_steps.h"

#include "character/model/guided_path.h"
#include "character/view/character_document.h"
#include "character/view/dialogs/card_dialog.h"
#include "character/view/dialogs/choice_dialog.h"
#include "character/view/dialogs/scores_dialog.h"

namespace gamenight::character {

void askSteps(CharacterDocument &document, QString key, QWidget *parent, const QString &mergeKey)
{
    QStringList seen;
    while (key == choiceKey::scores || document.sheet().choice(key) != nullptr) {
        std::unique_ptr<StepDialog> dialog;
        QString title = StepDialog::tr("Ability scores");
        if (key == choiceKey::scores) {
            dialog = std::make_unique<ScoresDialog>(document, parent);
        } else if (const Choice choice = *document.sheet().choice(key); isOrigin(choice)) {
            title = choice.title;
            dialog = std::make_unique<CardDialog>(document, choice, parent);
        } else {
            title = choice.title;
            dialog = std::make_unique<ChoiceDialog>(document, choice, parent);
        }
        dialog->setSeen(seen << key);
        const int answer = dialog->exec();
        if (answer == QDialog::Rejected) {
            return;
        }
        //: An undo step. %1 is what was chosen, such as "Skills".
        document.edit(
            StepDialog::tr("Choose: %1").arg(title), [&dialog](Character &character) { dialog->applyTo(character); },
            mergeKey);
        key = answer == StepDialog::goOn ? nextStep(document.character(), document.sheet(), seen) : QString();
    }
}

} // namespace gamenight::character
