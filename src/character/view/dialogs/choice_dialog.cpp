#include "character/view/dialogs/choice_dialog.h"

#include "character/model/picking.h"
#include "character/model/quick_build.h"
#include "character/report/wording.h"
#include "character/store/homebrew_draft.h"
#include "character/view/character_document.h"
#include "character/view/dialogs/choice_wording.h"
#include "character/view/homebrew/add_homebrew.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gamenight::character {

namespace {

constexpr int fewOptions = 12;

bool isEnterKey(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

} // namespace

ChoiceDialog::ChoiceDialog(CharacterDocument &document, Choice choice, QWidget *parent)
    : StepDialog(document, Wording::joined({choice.title, choice.source}), ChoiceWording(document, choice).hint(),
                 parent)
    , m_choice(std::move(choice))
    , m_picksBefore(m_choice.picks)
    , m_search(new QLineEdit)
    , m_options(new SummaryList)
    , m_picks(plainTextLabel({}, u"muted"_s))
{
    resizeInLines(this, 56,
                  m_choice.options.size() > fewOptions / 2 ? 38
                  : m_choice.kind == ChoiceKind::Ability   ? 32
                                                           : 25);
    m_search->setObjectName(u"search"_s);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_options->setObjectName(u"options"_s);
    m_options->setAccessibleName(tr("Options"));
    m_options->setExclusive(m_choice.count == 1);
    m_options->setEmptyText(m_choice.options.isEmpty() ? tr("There is nothing to choose from yet.")
                                                       : tr("Nothing matches."));
    body()->addWidget(m_search);
    body()->addLayout(withTerms(m_options, m_choice.title), 1);
    body()->addWidget(m_picks);
    m_search->setVisible(m_choice.options.size() > fewOptions);
    m_picks->setVisible(m_choice.options.size() > fewOptions && m_choice.count > 1);
    if (!m_choice.optional) {
        connect(addTool(u"suggest"_s, tr("Choose for &me")), &QPushButton::clicked, this, &ChoiceDialog::suggest);
    }
    if (m_choice.isOpen()) {
        m_advised = completedPicks(document.random());
    }
    m_clear = addTool(u"clear"_s, tr("C&lear"));
    listOptions();
    showPicks();
    goToFirstPick();
    m_options->setFocus();
    m_options->installEventFilter(this);
    m_search->installEventFilter(this);

    connect(m_options, &SummaryList::rowChosen, this, &ChoiceDialog::toggle);
    connect(m_search, &QLineEdit::textChanged, this, &ChoiceDialog::filter);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        m_choice.picks.clear();
        showPicks();
    });
}

void ChoiceDialog::applyTo(Character &character) const
{
    // Stored picks that do not count just now are kept until the player changes something.
    if (m_choice.picks != m_picksBefore) {
        character.choose(m_choice.key, m_choice.picks);
    }
}

void ChoiceDialog::listOptions()
{
    const ChoiceWording wording(document(), m_choice);
    QList<SummaryList::Row> rows;
    m_offers.clear();
    m_options->clear();
    int spellLevel = -1;
    for (const ChoiceOption &option : wording.sortedOptions()) {
        if (option.spellLevel != spellLevel) {
            spellLevel = option.spellLevel;
            rows.append({.title = Wording::spellLevel(spellLevel), .heading = true});
            m_offers.append(Offer());
        }
        for (int times = 1; times <= std::min(option.maxPicks, m_choice.count); ++times) {
            rows.append(wording.describe(option, times));
            if (m_advised.count(option.id) == times && !m_picksBefore.contains(option.id)) {
                rows.last().highlight = tr("A good choice");
                rows.last().warning = false;
            }
            m_offers.append({option.id, times, option.obstacle.isEmpty()});
        }
    }
    if (homebrewDraftFor(m_choice, document().character(), document().rules())) {
        rows.append({.title = tr("Add your own…"), .summary = tr("From your books, or from a copy of one of these.")});
        m_offers.append(Offer());
    }
    m_options->setRows(rows);
}

bool ChoiceDialog::addsOwn(int row) const
{
    return row >= 0 && row == m_offers.size() - 1 && m_offers.at(row).id.isEmpty();
}

void ChoiceDialog::addOwn()
{
    const QString id = addOwnFor(document(), m_choice, this);
    const Choice *offered = document().sheet().choice(m_choice.key);
    if (id.isEmpty() || offered == nullptr) {
        return;
    }
    m_choice.options = offered->options;
    m_choice.count = offered->count;
    m_search->clear();
    listOptions();
    showPicks();
    const auto row = static_cast<int>(std::ranges::find(m_offers, id, &Offer::id) - m_offers.begin());
    if (row < m_offers.size()) {
        m_options->setCurrentRow(row);
        toggle(row);
    } else {
        progress()->setText(tr("It is in your homebrew, but does not suit this choice."));
    }
}

void ChoiceDialog::toggle(int row)
{
    if (addsOwn(row)) {
        addOwn();
        return;
    }
    const Offer &offer = m_offers.at(row);
    if (const std::optional<QStringList> picks = toggledPicks(m_choice, offer.id, offer.times)) {
        m_choice.picks = *picks;
        showPicks();
    } else {
        progress()->setText(tr("That is too many: untick another first."));
    }
}

void ChoiceDialog::suggest()
{
    if (m_choice.remaining() == 0) {
        m_choice.picks.clear();
    }
    m_choice.picks =
        m_choice.picks == m_picksBefore && !m_advised.isEmpty() ? m_advised : completedPicks(document().random());
    showPicks();
    goToFirstPick();
}

QStringList ChoiceDialog::completedPicks(Random &random) const
{
    Character character = document().character();
    character.choose(m_choice.key, m_choice.picks);
    quickChoose(character, m_choice.key, document().rules(), random);
    const Sheet sheet = deriveSheet(character, document().rules());
    const Choice *made = sheet.choice(m_choice.key);
    return made == nullptr ? m_choice.picks : made->picks;
}

void ChoiceDialog::goToFirstPick()
{
    const QStringList &sought = m_choice.picks.isEmpty() ? m_advised : m_choice.picks;
    const auto first =
        std::ranges::find_if(m_offers, [&sought](const Offer &offer) { return sought.count(offer.id) == offer.times; });
    if (first != m_offers.end()) {
        m_options->setCurrentRow(static_cast<int>(first - m_offers.begin()));
    }
}

void ChoiceDialog::filter(const QString &text)
{
    const QString wanted = searchKey(text.trimmed());
    QListWidgetItem *heading = nullptr;
    // The place of the text in each row that has it. The earliest is the best match, since a row starts with its name.
    QList<std::pair<qsizetype, int>> matches;
    for (int row = 0; row < m_offers.size(); ++row) {
        QListWidgetItem *item = m_options->item(row);
        const qsizetype place = searchKey(item->data(Qt::AccessibleTextRole).toString()).indexOf(wanted);
        const bool isHeading = m_offers.at(row).id.isEmpty();
        item->setHidden(!addsOwn(row) && (isHeading || place < 0));
        if (isHeading) {
            heading = item;
        } else if (place >= 0) {
            matches.append({place, row});
            if (heading != nullptr) {
                heading->setHidden(false);
            }
        }
    }
    if (!wanted.isEmpty()) {
        m_options->setCurrentRow(matches.isEmpty() ? -1 : std::ranges::min(matches).second);
    }
}

bool ChoiceDialog::eventFilter(QObject *watched, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent *>(event) : nullptr;
    return key != nullptr && (watched == m_search ? keyInSearch(*key) : keyInList(*key));
}

bool ChoiceDialog::keyInList(const QKeyEvent &key)
{
    if (isEnterKey(key) && addsOwn(m_options->currentRow())) {
        return false;
    }
    if (isEnterKey(key) && m_options->isExclusive() && m_options->currentRow() >= 0) {
        // The key then goes on to the default button.
        toggle(m_options->currentRow());
    }
    // The list would find a name by itself, but tick a row at each space in it.
    const bool startsSearch = m_search->isVisible() && !key.text().isEmpty() && key.text().front().isLetterOrNumber();
    if (startsSearch) {
        m_search->setFocus();
        m_search->setText(key.text());
    }
    return startsSearch;
}

bool ChoiceDialog::keyInSearch(const QKeyEvent &key)
{
    const bool takesMatch = isEnterKey(key) && !m_search->text().trimmed().isEmpty();
    const int row = m_options->currentRow();
    if (takesMatch && row >= 0 && m_options->item(row)->checkState() != Qt::Checked) {
        toggle(row);
    }
    if (key.key() == Qt::Key_Down || (takesMatch && row >= 0)) {
        m_options->setFocus();
    }
    return takesMatch || key.key() == Qt::Key_Down;
}

void ChoiceDialog::showPicks()
{
    for (int row = 0; row < m_offers.size(); ++row) {
        const Offer &offer = m_offers.at(row);
        if (QListWidgetItem *item = m_options->item(row); !offer.id.isEmpty()) {
            const bool picked = m_choice.picks.count(offer.id) == offer.times;
            item->setCheckState(picked ? Qt::Checked : Qt::Unchecked);
            item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, picked || offer.available));
        }
    }
    const int picked = static_cast<int>(m_choice.picks.size());
    progress()->setText(m_choice.optional ? tr("%n chosen", nullptr, picked)
                                          : tr("%1 of %2 chosen").arg(picked).arg(m_choice.count));
    m_picks->setText(fontMetrics().elidedText(m_choice.pickedNames().join(", "_L1), Qt::ElideRight, width() * 5 / 2));
    m_clear->setEnabled(picked > 0);
    showWhatFollows();
}

} // namespace gamenight::character
