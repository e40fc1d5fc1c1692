#include "character/view/dialogs/scores_dialog.h"

#include "character/model/edits.h"
#include "character/report/glossary.h"
#include "character/view/character_document.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/chip.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace gamenight::character {

ScoresDialog::ScoresDialog(CharacterDocument &document, QWidget *parent)
    : StepDialog(document, tr("Arrange your scores"),
                 QString(Wording::keyAbilities(document.character(), document.rules()) + u' ' +
                         tr("To move a score, pick it in another ability’s box: the two change places."))
                     .trimmed(),
                 parent)
    , m_scores(document.character().scores())
{
    resizeInLines(this, 44, 24);
    const Entry *taken = document.rules().find(EntryKind::Class, document.character().classId());
    auto *card = new Card;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::medium);
    grid->setColumnStretch(2, 1);
    card->body()->addLayout(grid);
    body()->addWidget(card);
    for (const Ability ability : allAbilities) {
        auto *box = new QComboBox;
        box->setObjectName("place-"_L1 + abilityId(ability));
        box->setAccessibleName(abilityName(ability));
        m_boxes[ability] = box;
        auto *name = new QLabel(abilityName(ability));
        makeHeading(name);
        const int row = static_cast<int>(ability);
        grid->addWidget(name, row, 0);
        grid->addWidget(box, row, 1);
        grid->addWidget(plainTextLabel(Glossary::purpose(ability), u"muted"_s), row, 2);
        if (taken != nullptr && taken->card.scores.contains(ability)) {
            auto *needed = new Chip(tr("Your class needs it"));
            needed->setTone(Tone::Accent);
            needed->makePassive();
            grid->addWidget(needed, row, 3);
        }
        connect(box, &QComboBox::activated, this, [this, box, ability] { swap(ability, box->currentData().toInt()); });
    }
    showScores();
    QPushButton *best = addTool(u"suggest"_s, tr("&Best for my class"));
    best->setEnabled(taken != nullptr);
    connect(best, &QPushButton::clicked, this, [this, &document] {
        m_scores.setPlaced(false);
        Character character = preview();
        chooseClass(character, document.rules(), character.classId());
        m_scores = character.scores();
        showScores();
    });
}

void ScoresDialog::swap(Ability ability, int value)
{
    if (value != m_scores.value(ability)) {
        m_scores.swap(ability,
                      *std::ranges::find(allAbilities, value, [this](Ability other) { return m_scores.value(other); }));
    }
    showScores();
}

void ScoresDialog::showScores()
{
    auto values = m_scores.values().values;
    std::ranges::sort(values, std::greater());
    for (const Ability ability : allAbilities) {
        QComboBox *box = m_boxes[ability];
        box->clear();
        for (const int value : values) {
            box->addItem(u"%1  (%2)"_s.arg(QString::number(value), signedText(abilityModifier(value))), value);
        }
        box->setCurrentIndex(box->findData(m_scores.value(ability)));
    }
}

} // namespace gamenight::character
