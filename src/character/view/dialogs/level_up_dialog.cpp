#include "character/view/dialogs/level_up_dialog.h"

#include "character/model/guided_path.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/dialogs/ask_steps.h"
#include "character/view/widgets/emblem_label.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace gamenight::character {

namespace {

QList<SummaryList::Row> gainRows(const Sheet &before, const Sheet &after)
{
    const LevelGain gain = gainBetween(before, after);
    QList<SummaryList::Row> rows;
    QStringList figures;
    for (const FigureGain &figure : gain.figures) {
        //: A figure of the sheet, before and after a level.
        const QString change = LevelUpDialog::tr("from %1 to %2").arg(figure.before, figure.after);
        figures.append(Wording::line({figure.name, figure.before.isEmpty() ? figure.after : change}));
    }
    rows.append({.title = LevelUpDialog::tr("Numbers"), .summary = figures.join(u'\n')});
    for (const FeatureLine &feature : gain.features) {
        rows.append(
            {.title = feature.name, .note = feature.source, .summary = feature.summary, .highlight = feature.detail});
    }
    for (const SpellLine &line : gain.spells) {
        rows.append(
            {.title = line.spell.nameText(), .note = line.spell.levelText(), .summary = line.spell.summaryText()});
    }
    QStringList open;
    std::ranges::transform(after.openChoices(), std::back_inserter(open), &Choice::title);
    if (!open.isEmpty()) {
        rows.append({.title = LevelUpDialog::tr("Still to choose"), .highlight = open.join(", "_L1)});
    }
    return rows;
}

QLayout *levelHead(EmblemLabel *emblem, const QString &title, const QString &subtitle)
{
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(plainTextLabel(title, u"figure"_s));
    words->addWidget(plainTextLabel(shortened(subtitle, 120), u"muted"_s));
    words->addStretch();
    auto *head = new QHBoxLayout;
    head->setSpacing(space::medium);
    head->addWidget(emblem);
    head->addLayout(words, 1);
    return head;
}

void showLevelGained(const CharacterDocument &document, const Sheet &before, QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(LevelUpDialog::tr("Level up"));
    resizeInLines(&dialog, 50, 32);
    auto *list = new SummaryList;
    list->setObjectName(u"gained"_s);
    list->setAccessibleName(LevelUpDialog::tr("What you gain"));
    list->setRows(gainRows(before, document.sheet()));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    auto *column = new QVBoxLayout(&dialog);
    column->addLayout(
        levelHead(new EmblemLabel(document.character().levels().constLast(), 5),
                  LevelUpDialog::tr("Level %1!").arg(document.sheet().level),
                  Wording::joined({Wording::name(document.character()), Wording::headline(document.sheet())})));
    column->addLayout(withTerms(list), 1);
    column->addWidget(buttons);
    addHeading(dialog, "star");
    list->setCurrentRow(0);
    buttons->button(QDialogButtonBox::Ok)->setFocus();
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    dialog.exec();
}

} // namespace

void LevelUpDialog::ask(CharacterDocument &document, QWidget *parent)
{
    const Sheet before = document.sheet();
    LevelUpDialog dialog(document, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString mergeKey = u"level-up %1"_s.arg(before.level);
    document.edit(tr("Level up"), [&dialog](Character &character) { character = dialog.raised(); }, mergeKey);
    // With nothing to choose, the first dialog has shown all that is gained.
    if (const QString step = nextStep(document.character(), document.sheet()); !step.isEmpty()) {
        askSteps(document, step, parent, mergeKey);
        showLevelGained(document, before, parent);
    }
}

LevelUpDialog::LevelUpDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_options(levelOptions(document.character(), document.rules()))
    , m_class(new QComboBox)
    , m_unmet(plainTextLabel())
    , m_fixed(new QRadioButton)
    , m_rolled(new QRadioButton(tr("Use a &roll:")))
    , m_roll(new SumBox)
    , m_rollNow(namedButton(u"rollHitDie"_s, {}))
    , m_gain(new SummaryList)
{
    setWindowTitle(tr("Level up"));
    resizeInLines(this, 54, 26);
    for (const LevelOption &each : std::as_const(m_options)) {
        const QString name = shortened(each.name);
        m_class->addItem(emblemIcon(each.classId), each.classLevel > 1
                                                       ? u"%1 %2"_s.arg(name, QString::number(each.classLevel))
                                                       : tr("%1 (a new class)").arg(name));
    }
    m_gain->setObjectName(u"gain"_s);
    m_gain->setAccessibleName(tr("What you gain"));
    auto *emblem = new EmblemLabel(option().classId, 5);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Level up"));
    auto *left = new QVBoxLayout;
    left->addLayout(
        levelHead(emblem, tr("Level %1").arg(document.sheet().level + 1), Wording::name(document.character())));
    left->addSpacing(space::medium);
    left->addLayout(layOutQuestions(), 1);
    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(space::large);
    grid->addLayout(left, 0, 0, 2, 1);
    grid->addWidget(plainTextLabel(tr("What you gain"), u"heading"_s), 0, 1);
    grid->addWidget(m_gain, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    addHeading(*this, "star");
    orderTabsByLayout(grid);
    m_class->setFocus();
    showClass();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_class, &QComboBox::currentIndexChanged, this, [this, emblem] {
        emblem->setClass(option().classId);
        showClass();
    });
    connect(m_fixed, &QRadioButton::toggled, this, &LevelUpDialog::showGain);
    connect(m_roll, &SumBox::valueChanged, this, [this](int face) {
        (face > 0 ? m_rolled : m_fixed)->setChecked(true);
        showGain();
    });
    connect(m_rollNow, &QPushButton::clicked, this, [this] {
        m_roll->setValue(m_document.random().between(1, option().hitDie));
        m_rolled->setChecked(true);
    });
    connect(m_rolled, &QRadioButton::clicked, this, [this] {
        if (m_roll->value() == 0) {
            m_rollNow->click();
        }
    });
}

QLayout *LevelUpDialog::layOutQuestions()
{
    m_class->setObjectName(u"levelClass"_s);
    m_class->setAccessibleName(tr("Class"));
    m_class->setMaxVisibleItems(14);
    m_class->setIconSize(QSize(1, 1) * (fontMetrics().height() * 1.5));
    m_unmet->setObjectName(u"unmet"_s);
    m_unmet->setForegroundRole(badTextRole);
    m_roll->setObjectName(u"hitDie"_s);
    m_roll->setAccessibleName(tr("What the hit die shows"));
    m_roll->setSpecialValueText(u"–"_s);
    auto *rolling = new QHBoxLayout;
    rolling->addWidget(m_rolled);
    rolling->addWidget(m_roll);
    rolling->addWidget(m_rollNow);
    rolling->addStretch();
    auto *column = new QVBoxLayout;
    column->setSpacing(space::small);
    column->addWidget(plainTextLabel(tr("Class"), u"heading"_s));
    column->addWidget(m_class);
    column->addWidget(m_unmet);
    column->addSpacing(space::small);
    column->addWidget(plainTextLabel(tr("Hit points"), u"heading"_s));
    column->addWidget(m_fixed);
    column->addLayout(rolling);
    column->addWidget(plainTextLabel(
        tr("Roll here, or type what you rolled at the table. Your Constitution modifier is added."), u"muted"_s));
    column->addStretch();
    return column;
}

const LevelOption &LevelUpDialog::option() const
{
    return m_options.at(m_class->currentIndex());
}

Character LevelUpDialog::raised() const
{
    const bool rolls = m_rolled->isChecked() && m_roll->value() > 0;
    return levelledUp(m_document.character(), m_document.rules(), option().classId,
                      rolls ? std::optional(m_roll->value()) : std::nullopt);
}

void LevelUpDialog::showClass()
{
    m_unmet->setText(option().unmet.isEmpty()
                         ? QString()
                         : option().unmet.join(u' ') + u' ' + tr("You may go on if your game master agrees."));
    m_unmet->setHidden(option().unmet.isEmpty());
    m_fixed->setText(tr("Take the &fixed %1").arg(option().fixedHitPoints));
    m_rollNow->setText(tr("Roll a d%1").arg(option().hitDie));
    // A roll of another class's die does not carry over.
    m_roll->setValue(0);
    m_roll->setMaximum(option().hitDie);
    m_fixed->setChecked(true);
    showGain();
}

void LevelUpDialog::showGain()
{
    m_gain->setRows(gainRows(m_document.sheet(), deriveSheet(raised(), m_document.rules())));
}

} // namespace gamenight::character
