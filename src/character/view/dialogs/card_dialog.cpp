#include "character/view/dialogs/card_dialog.h"

#include "character/model/edits.h"
#include "character/model/quick_build.h"
#include "character/model/schema/mechanics.h"
#include "character/report/glossary.h"
#include "character/view/character_document.h"
#include "character/view/homebrew/add_homebrew.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"

#include <QCollator>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gamenight::character {

CardDialog::CardDialog(CharacterDocument &document, Choice choice, QWidget *parent)
    : StepDialog(document, choice.title, hintFor(choice.kind), parent)
    , m_choice(std::move(choice))
    , m_cards(new CardList)
    , m_about(plainTextLabel())
    , m_ownName(new QLineEdit(document.character().details().backgroundName))
{
    constexpr int across = 4;
    const int rows = static_cast<int>(m_choice.options.size()) / across + 1;
    resizeInLines(this, 72,
                  (m_choice.kind == ChoiceKind::Background ? 15 : 12) + CardList::cardHeight * std::min(rows, 4));
    m_cards->setObjectName(u"cards"_s);
    m_cards->setAccessibleName(m_choice.title);
    m_about->setObjectName(u"about"_s);
    m_about->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    m_about->setAlignment(Qt::AlignTop);
    m_ownName->setObjectName(u"ownName"_s);
    m_ownName->setPlaceholderText(tr("What do you call it? Sailor, Noble, Hermit…"));
    m_ownName->setAccessibleName(tr("Name of your background"));
    m_ownName->setMaxLength(500);
    body()->addWidget(m_cards, 1);
    body()->addWidget(m_about);
    body()->addWidget(m_ownName);
    listCards();
    pick(m_choice.picks.value(0));
    m_cards->setFocus();

    connect(addTool(u"suggest"_s, tr("Choose for &me")), &QPushButton::clicked, this, [this, &document] {
        Character character = document.character();
        character.choose(m_choice.key, {});
        quickChoose(character, m_choice.key, document.rules(), document.random());
        pick(character.picks(m_choice.key).value(0));
    });
    connect(addTool(u"clear"_s, tr("C&lear")), &QPushButton::clicked, this, [this] { pick({}); });
    connect(m_cards, &CardList::itemSelectionChanged, this, [this] {
        if (!m_cards->selectedItems().isEmpty() && m_cards->currentRow() < m_cards->count() - 1) {
            pick(m_cards->faceAt(m_cards->currentRow()).id);
        }
    });
    connect(m_cards, &CardList::clicked, this, [this](const QModelIndex &index) {
        if (index.row() == m_cards->count() - 1) {
            addOwn();
        }
    });
    connect(m_cards, &CardList::doubleClicked, this, [this](const QModelIndex &index) {
        if (m_cards->faceAt(index.row()).id == m_picked && m_picked != ownBackgroundId) {
            pressMainButton();
        }
    });
}

void CardDialog::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || focusWidget() != m_cards || m_cards->currentRow() < 0) {
        StepDialog::keyPressEvent(event);
    } else if (m_cards->currentRow() == m_cards->count() - 1) {
        addOwn();
    } else {
        pick(m_cards->faceAt(m_cards->currentRow()).id);
        pressMainButton();
    }
}

QString CardDialog::hintFor(ChoiceKind kind)
{
    if (kind == ChoiceKind::Class) {
        return tr("What your character does in an adventure. For a first character, an easy one leaves you free to "
                  "learn the game.");
    }
    return kind == ChoiceKind::Species
               ? tr("Your character’s people. Any species suits any class.")
               : tr("What your character did before adventuring. It gives skills and some gear.");
}

EntryKind CardDialog::entryKind() const
{
    return m_choice.kind == ChoiceKind::Class     ? EntryKind::Class
           : m_choice.kind == ChoiceKind::Species ? EntryKind::Species
                                                  : EntryKind::Background;
}

void CardDialog::applyTo(Character &character) const
{
    if (m_choice.kind != ChoiceKind::Class) {
        character.choose(m_choice.key, {m_picked});
    } else if (m_picked != character.classId()) {
        chooseClass(character, document().rules(), m_picked);
    }
    if (m_picked == ownBackgroundId) {
        character.details().backgroundName = m_ownName->text().trimmed();
    }
}

CardList::Face CardDialog::faceOf(const Entry &entry) const
{
    const QList<Ability> &scores = entry.card.scores;
    QStringList names;
    std::ranges::transform(scores, std::back_inserter(names), scores.size() > 1 ? abilityShortName : abilityName);
    const bool isClass = entry.kind == EntryKind::Class;
    const std::optional<Multiclass> &mixing = entry.mechanics->multiclass;
    const bool eitherWillDo = names.size() == 2 && mixing && mixing->scores.size() == 2;
    const QString listed = eitherWillDo ? tr("%1 or %2").arg(names.at(0), names.at(1)) : names.join(", "_L1);
    //: %1 lists ability scores.
    const QString pattern = isClass ? tr("Needs %1", "the scores that suit a class") : tr("Raises %1");
    const QString foot = names.isEmpty() || names.size() == std::ssize(allAbilities) ? QString() : pattern.arg(listed);
    const Entry *taken = document().rules().find(EntryKind::Class, document().character().classId());
    const bool suits = !isClass && !foot.isEmpty() && taken != nullptr && !taken->card.scores.isEmpty() &&
                       scores.contains(taken->card.scores.first());
    const QString text = entry.card.goodAt.isEmpty() ? entry.summary : entry.card.goodAt;
    return {entry.id, entry.name, suits ? tr("Suits your class.") + u' ' + text : text, foot, entry.card.difficulty,
            isClass};
}

void CardDialog::listCards()
{
    QList<CardList::Face> faces;
    for (const Entry *entry : document().rules().all(entryKind())) {
        faces.append(faceOf(*entry));
    }
    std::ranges::sort(faces, QCollator(), &CardList::Face::name);
    std::ranges::stable_partition(faces, [](const CardList::Face &face) { return face.id != ownBackgroundId; });
    faces.append(m_choice.kind == ChoiceKind::Class
                     ? CardList::Face{{}, tr("Import a class…"), tr("From a file that your game master hands out.")}
                     : CardList::Face{{}, tr("Add your own…"), tr("From your books, or from a copy of one of these.")});
    m_cards->setFaces(faces);
}

void CardDialog::pick(const QString &id)
{
    const Entry *entry = document().rules().find(entryKind(), id);
    m_picked = entry == nullptr ? QString() : id;
    const QSignalBlocker blocker(m_cards);
    m_cards->clearSelection();
    for (int row = 0; entry != nullptr && row < m_cards->count(); ++row) {
        if (m_cards->faceAt(row).id == id) {
            m_cards->setCurrentRow(row);
        }
    }
    QStringList about;
    if (entry != nullptr) {
        about = {Wording::line({entry->name, entry->summary})};
        for (const Ability ability : entry->kind == EntryKind::Class ? entry->card.scores : QList<Ability>()) {
            about.append(Wording::line({abilityName(ability), Glossary::purpose(ability)}) + u'.');
        }
    }
    m_about->setText(shortened(about.join(u' '), 300));
    m_ownName->setVisible(m_picked == ownBackgroundId);
    showWhatFollows();
}

void CardDialog::addOwn()
{
    const QString id =
        m_choice.kind == ChoiceKind::Class ? importClass(document(), this) : addOwnFor(document(), m_choice, this);
    listCards();
    pick(id.isEmpty() ? QString(m_picked) : id);
}

} // namespace gamenight::character
