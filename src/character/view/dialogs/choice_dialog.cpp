#include "character/view/dialogs/choice_dialog.h"

#include "character/model/picking.h"
#include "character/model/quick_build.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"

#include <QCollator>
#include <QKeyEvent>

namespace gamenight::character {

namespace {

constexpr int fewOptions = 12;

bool isEnterKey(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

} // namespace

void ChoiceDialog::ask(CharacterDocument &document, QString key, QWidget *parent)
{
    while (document.sheet().choice(key) != nullptr) {
        const Choice before = *document.sheet().choice(key);
        ChoiceDialog dialog(document, before, parent);
        const int answer = dialog.exec();
        if (answer == QDialog::Rejected) {
            return;
        }
        if (dialog.m_choice.picks != before.picks) {
            //: An undo step. %1 is what was chosen, such as "Skills".
            document.edit(tr("Choose: %1").arg(before.title),
                          [&](Character &character) { character = dialog.preview(); });
        }
        if (answer != goOn) {
            return;
        }
        key = nextOpenKey(document.sheet(), key);
    }
}

ChoiceDialog::ChoiceDialog(CharacterDocument &document, Choice choice, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_choice(std::move(choice))
{
    m_ui.setupUi(this);
    m_ui.title->setText(
        fontMetrics().elidedText(Wording::joined({m_choice.title, m_choice.source}), Qt::ElideRight, width()));
    m_ui.hint->setText(hint());
    m_ui.hint->setVisible(!m_ui.hint->text().isEmpty());
    m_ui.search->setVisible(m_choice.options.size() > fewOptions);
    m_ui.picks->setVisible(m_choice.options.size() > fewOptions && m_choice.count > 1);
    m_ui.picks->setMinimumWidth(1);
    m_ui.options->setExclusive(m_choice.count == 1);
    m_ui.suggest->setVisible(!m_choice.optional);
    m_ui.options->setEmptyText(m_choice.options.isEmpty() ? tr("There is nothing to choose from yet.")
                                                          : tr("Nothing matches."));
    listOptions();
    showPicks();
    goToFirstPick();
    m_ui.options->setFocus();
    m_ui.options->installEventFilter(this);
    m_ui.search->installEventFilter(this);

    connect(m_ui.options, &SummaryList::rowChosen, this, &ChoiceDialog::toggle);
    connect(m_ui.search, &QLineEdit::textChanged, this, &ChoiceDialog::filter);
    connect(m_ui.suggest, &QPushButton::clicked, this, &ChoiceDialog::suggest);
    connect(m_ui.next, &QPushButton::clicked, this, [this] { done(goOn); });
    connect(m_ui.clear, &QPushButton::clicked, this, [this] {
        m_choice.picks.clear();
        showPicks();
    });
}

Character ChoiceDialog::preview() const
{
    Character character = m_document.character();
    character.choose(m_choice.key, m_choice.picks);
    return character;
}

QString ChoiceDialog::hint() const
{
    if (m_choice.kind == ChoiceKind::Ability) {
        return tr("Spend %n point(s).", nullptr, m_choice.count) + u' ' +
               Wording::keyAbilities(m_document.character(), m_document.rules());
    }
    if (m_choice.optional) {
        return tr("Beyond what the rules give. To add something of your own, see Character > Homebrew.");
    }
    const QList<FeatureLine> &features = m_document.sheet().features;
    const auto feature = std::ranges::find(features, m_choice.title, &FeatureLine::name);
    return feature == features.end() ? QString() : feature->summary;
}

SummaryList::Row ChoiceDialog::describe(const ChoiceOption &option, int times) const
{
    SummaryList::Row row{
        .title = option.name, .summary = option.summary, .highlight = option.obstacle, .warning = true};
    if (const std::optional<Ability> ability = abilityFromId(option.id);
        ability && m_choice.kind == ChoiceKind::Ability) {
        const int before =
            m_document.sheet().abilities[*ability].score.value - static_cast<int>(m_choice.picks.count(option.id));
        row.title = option.name + u' ' + signedText(times);
        //: An ability score before and after an increase.
        row.note = tr("from %1 to %2").arg(before).arg(before + times);
    } else if (times > 1) {
        row.title = u"%1 ×%2"_s.arg(option.name, QString::number(times));
    } else if (const Spell *spell = option.spellLevel < 0 ? nullptr : m_document.rules().findSpell(option.id)) {
        row.note = Wording::joined({spell->schoolText(), Wording::spellMeasures(*spell)});
        row.summary = spell->summaryText();
    } else if (const SkillLine *skill = m_document.sheet().skill(option.id.section(u'.', 1))) {
        row.note = abilityName(skill->ability) + u' ' +
                   signedText(m_document.sheet().abilities[skill->ability].modifier.value);
    } else if (isCarried(option)) {
        //: Of a weapon.
        row.note = tr("in your inventory");
    }
    return row;
}

bool ChoiceDialog::isCarried(const ChoiceOption &option) const
{
    const QList<Possession> &items = m_document.sheet().inventory.items;
    return m_choice.kind == ChoiceKind::Mastery && std::ranges::find(items, option.id, &Possession::id) != items.end();
}

QList<ChoiceOption> ChoiceDialog::sortedOptions() const
{
    QList<ChoiceOption> options = m_choice.options;
    if (m_choice.kind == ChoiceKind::Ability || m_choice.kind == ChoiceKind::CastingAbility ||
        m_choice.kind == ChoiceKind::Equipment) {
        return options;
    }
    const QCollator collator;
    const auto rank = [this](const ChoiceOption &option) {
        return std::tuple(option.spellLevel, !option.obstacle.isEmpty(), !isCarried(option));
    };
    std::ranges::sort(options, [&](const ChoiceOption &one, const ChoiceOption &other) {
        return rank(one) != rank(other) ? rank(one) < rank(other) : collator(one.name, other.name);
    });
    return options;
}

void ChoiceDialog::listOptions()
{
    QList<SummaryList::Row> rows;
    int spellLevel = -1;
    for (const ChoiceOption &option : sortedOptions()) {
        if (option.spellLevel != spellLevel) {
            spellLevel = option.spellLevel;
            rows.append({.title = Wording::spellLevel(spellLevel), .heading = true});
            m_offers.append(Offer());
        }
        for (int times = 1; times <= std::min(option.maxPicks, m_choice.count); ++times) {
            rows.append(describe(option, times));
            m_offers.append({option.id, times, option.obstacle.isEmpty()});
        }
    }
    m_ui.options->setRows(rows);
}

void ChoiceDialog::toggle(int row)
{
    const Offer &offer = m_offers.at(row);
    if (const std::optional<QStringList> picks = toggledPicks(m_choice, offer.id, offer.times)) {
        m_choice.picks = *picks;
        showPicks();
    } else {
        m_ui.progress->setText(tr("That is too many: untick another first."));
    }
}

void ChoiceDialog::suggest()
{
    if (m_choice.remaining() == 0) {
        m_choice.picks.clear();
    }
    Character character = preview();
    quickChoose(character, m_choice.key, m_document.rules(), m_document.random());
    const Sheet sheet = deriveSheet(character, m_document.rules());
    if (const Choice *made = sheet.choice(m_choice.key)) {
        m_choice.picks = made->picks;
    }
    showPicks();
    goToFirstPick();
}

void ChoiceDialog::goToFirstPick()
{
    for (int row = 0; row < m_offers.size(); ++row) {
        if (m_ui.options->item(row)->checkState() == Qt::Checked) {
            m_ui.options->setCurrentRow(row);
            return;
        }
    }
}

void ChoiceDialog::filter(const QString &text)
{
    const QString wanted = searchKey(text.trimmed());
    QListWidgetItem *heading = nullptr;
    // The place of the text in each row that has it. The earliest is the best match, since a row starts with its name.
    QList<std::pair<qsizetype, int>> matches;
    for (int row = 0; row < m_offers.size(); ++row) {
        QListWidgetItem *item = m_ui.options->item(row);
        const qsizetype place = searchKey(item->data(Qt::AccessibleTextRole).toString()).indexOf(wanted);
        const bool isHeading = m_offers.at(row).id.isEmpty();
        item->setHidden(isHeading || place < 0);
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
        m_ui.options->setCurrentRow(matches.isEmpty() ? -1 : std::ranges::min(matches).second);
    }
}

bool ChoiceDialog::eventFilter(QObject *watched, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent *>(event) : nullptr;
    return key != nullptr && (watched == m_ui.search ? keyInSearch(*key) : keyInList(*key));
}

bool ChoiceDialog::keyInList(const QKeyEvent &key)
{
    if (isEnterKey(key) && m_ui.options->isExclusive() && m_ui.options->currentRow() >= 0) {
        // The key then goes on to the default button.
        toggle(m_ui.options->currentRow());
    }
    // The list would find a name by itself, but tick a row at each space in it.
    const bool startsSearch =
        m_ui.search->isVisible() && !key.text().isEmpty() && key.text().front().isLetterOrNumber();
    if (startsSearch) {
        m_ui.search->setFocus();
        m_ui.search->setText(key.text());
    }
    return startsSearch;
}

bool ChoiceDialog::keyInSearch(const QKeyEvent &key)
{
    const bool takesMatch = isEnterKey(key) && !m_ui.search->text().trimmed().isEmpty();
    const int row = m_ui.options->currentRow();
    if (takesMatch && row >= 0 && m_ui.options->item(row)->checkState() != Qt::Checked) {
        toggle(row);
    }
    if (key.key() == Qt::Key_Down || (takesMatch && row >= 0)) {
        m_ui.options->setFocus();
    }
    return takesMatch || key.key() == Qt::Key_Down;
}

void ChoiceDialog::showPicks()
{
    for (int row = 0; row < m_offers.size(); ++row) {
        const Offer &offer = m_offers.at(row);
        if (QListWidgetItem *item = m_ui.options->item(row); !offer.id.isEmpty()) {
            const bool picked = m_choice.picks.count(offer.id) == offer.times;
            item->setCheckState(picked ? Qt::Checked : Qt::Unchecked);
            item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, picked || offer.available));
        }
    }
    const int picked = static_cast<int>(m_choice.picks.size());
    m_ui.progress->setText(m_choice.optional ? tr("%n chosen", nullptr, picked)
                                             : tr("%1 of %2 chosen").arg(picked).arg(m_choice.count));
    m_ui.picks->setText(
        fontMetrics().elidedText(m_choice.pickedNames().join(", "_L1), Qt::ElideRight, width() * 5 / 2));
    m_ui.clear->setEnabled(picked > 0);

    const bool more = !nextOpenKey(deriveSheet(preview(), m_document.rules()), m_choice.key).isEmpty();
    m_ui.next->setVisible(more);
    (more ? m_ui.next : m_ui.buttons->button(QDialogButtonBox::Ok))->setDefault(true);
}

} // namespace gamenight::character
