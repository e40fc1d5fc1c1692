#include "dice/view/dice_tray.h"

#include "common/model/app_context.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "dice/model/handful.h"
#include "dice/model/notation/description.h"
#include "dice/model/notation/examples.h"
#include "dice/model/wording.h"
#include "dice/view/die_button.h"
#include "ui_dice_tray.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace gamenight::dice {

DiceTray::DiceTray(const AppContext &context, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::DiceTray>())
    , m_random(context.seedOrRandom())
{
    m_ui->setupUi(this);
    m_ui->expressionEdit->setAnswerLabel(m_ui->wordsLabel);
    m_ui->trayContents->installEventFilter(this);
    addDieButtons();
    connectControls();
    setFocusProxy(m_ui->expressionEdit);
    m_ui->savedRolls->open(context.dataPath(u"dice-tray.json"_s));
    readExpression();
}

DiceTray::~DiceTray() = default;

QString DiceTray::helpText()
{
    return tr("## Dice tray\n\n"
              "Click dice to gather a handful, or type a roll, then press **Enter**. The star keeps it as a favourite. "
              "Click a favourite or a past roll to roll it again. Point at the chart, or use the arrow keys on it, to "
              "read the chance of each result.\n\n"
              "- `2d6+3`, `d%`, `4dF`: dice, with `+ - * /` and brackets. Division rounds down.\n"
              "- `4d6kh3`: keep the highest three. `kl` keeps the lowest; `dh` and `dl` drop.\n"
              "- `2d6ro<=2`: re-roll once. `r` re-rolls for as long as it applies.\n"
              "- `3d6!`: the highest face brings an extra die.\n"
              "- `3d6min2`, `3d6max5`: limit each die.\n"
              "- `5d10>=8`: count successes.\n\n"
              "Choose **Troll** for that dice language; **Examples** shows some of each.");
}

QSize DiceTray::sizeHint() const
{
    constexpr int usualWidth = 340;
    return {std::max(usualWidth, minimumSizeHint().width()), m_ui->trayContents->sizeHint().height()};
}

QSize DiceTray::minimumSizeHint() const
{
    const int scrollBar = m_ui->trayScroll->verticalScrollBar()->sizeHint().width();
    return {m_ui->trayContents->minimumSizeHint().width() + scrollBar, QWidget::minimumSizeHint().height()};
}

void DiceTray::roll(const QString &label, const QString &expression)
{
    // Advantage that was pressed, and not rolled yet, is meant for this roll alone.
    const Edge pressed = m_total ? Edge::None : Handful(current().text, current().notation).edge();
    Handful handful(expression, Notation::Table);
    handful.addEdge(pressed);
    if (current().notation != Notation::Table) {
        m_ui->oddsPanel->clearComparison();
    }
    setCurrent({label, pressed != Edge::None && handful.hasD20() ? handful.text() : expression, Notation::Table});
    rollCurrent();
    m_ui->advantageButton->setChecked(false);
    m_ui->disadvantageButton->setChecked(false);
}

bool DiceTray::eventFilter(QObject *watched, QEvent *event)
{
    // A scroll area keeps the needs of its contents to itself, but the tray must stay as wide as they are.
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    return QWidget::eventFilter(watched, event);
}

void DiceTray::keyPressEvent(QKeyEvent *event)
{
    // Enter rolls from any control that makes up the roll, but not from the odds or the lists.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && focusWidget() != nullptr && focusWidget()->parentWidget() == m_ui->trayContents) {
        rollCurrent();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void DiceTray::resizeEvent(QResizeEvent *event)
{
    // The lists grow with the tray alone, and the chart gives way to a result: a row never moves from under the
    // pointer.
    constexpr int usualLines = 36;
    const int spare = std::max(0, height() - usualLines * fontMetrics().height());
    m_ui->savedRolls->setMinimumHeight(m_ui->savedRolls->minimumSizeHint().height() + spare / 2);
    QWidget::resizeEvent(event);
}

void DiceTray::addDieButtons()
{
    QWidget *previous = m_ui->notationBox;
    for (const int sides : {4, 6, 8, 10, 12, 20, 100}) {
        auto *button = new DieButton(sides);
        m_ui->dieButtons->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
        connect(button, &QAbstractButton::clicked, this, [this, sides] { addDie(sides); });
    }
}

void DiceTray::connectControls()
{
    connect(m_ui->expressionEdit, &QLineEdit::textEdited, this, [this] { m_name.clear(); });
    connect(m_ui->expressionEdit, &QLineEdit::textChanged, this, &DiceTray::readExpression);
    connect(m_ui->notationBox, &QComboBox::currentIndexChanged, this, &DiceTray::readExpression);

    connect(m_ui->rollDiceButton, &QAbstractButton::clicked, this, &DiceTray::rollCurrent);
    connect(m_ui->examplesButton, &QAbstractButton::clicked, this, &DiceTray::showExamples);
    connect(m_ui->clearDiceButton, &QAbstractButton::clicked, this,
            [this] { setCurrent({{}, {}, current().notation}); });
    connect(m_ui->favouriteButton, &QAbstractButton::clicked, this, [this] {
        m_ui->savedRolls->addFavourite(current());
        m_ui->trayScroll->ensureWidgetVisible(m_ui->savedRolls, 0, 0);
    });
    connect(&m_ui->oddsPanel->job(), &OddsJob::changed, this, &DiceTray::showCounted);
    connect(m_ui->savedRolls, &SavedRolls::changed, this, &DiceTray::showStar);
    connect(m_ui->savedRolls, &SavedRolls::chosen, this, [this](const NamedRoll &roll) {
        setCurrent(roll);
        rollCurrent();
    });
    connect(m_ui->modifierBox, &QSpinBox::valueChanged, this,
            [this](int modifier) { editHandful([modifier](Handful &handful) { handful.setModifier(modifier); }); });
    const auto connectEdge = [this](QAbstractButton *button, Edge edge) {
        connect(button, &QAbstractButton::clicked, this, [this, edge](bool checked) {
            // Damage that has been rolled is put away: it takes no advantage.
            if (const NamedRoll roll = current(); m_total && !Handful(roll.text, roll.notation).hasD20()) {
                setCurrent({{}, {}, roll.notation});
            }
            m_total.reset();
            editHandful([&](Handful &handful) { handful.setEdge(checked ? edge : Edge::None); });
            readyForEnter();
        });
    };
    connectEdge(m_ui->advantageButton, Edge::Advantage);
    connectEdge(m_ui->disadvantageButton, Edge::Disadvantage);
}

void DiceTray::showExamples()
{
    auto *menu = new QMenu(this);
    menu->setObjectName("examplesMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const NamedRoll &example : examples(current().notation)) {
        menu->addAction(plainLabel(example.name) + u'\t' + example.text, this, [this, example] {
            setCurrent(example);
            m_ui->expressionEdit->setFocus();
        });
    }
    menu->popup(m_ui->examplesButton->mapToGlobal(m_ui->examplesButton->rect().bottomLeft()));
}

NamedRoll DiceTray::current() const
{
    return {m_name, m_ui->expressionEdit->text(), static_cast<Notation>(m_ui->notationBox->currentIndex())};
}

void DiceTray::setCurrent(const NamedRoll &roll)
{
    m_name = roll.name;
    if (roll != current()) {
        const QSignalBlocker blockText(m_ui->expressionEdit);
        const QSignalBlocker blockNotation(m_ui->notationBox);
        m_ui->notationBox->setCurrentIndex(static_cast<int>(roll.notation));
        m_ui->expressionEdit->replaceText(roll.text);
        readExpression();
    }
    showStar();
}

void DiceTray::addDie(int sides)
{
    // Dice that have been rolled are put away before new ones are picked up.
    const NamedRoll roll = current();
    Handful handful(m_total ? QString() : roll.text, roll.notation);
    handful.addDie(sides);
    m_total.reset();
    setCurrent({{}, handful.text(), roll.notation});
    readyForEnter();
}

void DiceTray::readyForEnter()
{
    const QWidget *focus = window()->focusWidget();
    if (focus == nullptr || focus->parentWidget() != m_ui->trayContents) {
        m_ui->expressionEdit->setFocus();
    }
}

void DiceTray::editHandful(const std::function<void(Handful &)> &edit)
{
    const NamedRoll roll = current();
    Handful handful(roll.text, roll.notation);
    edit(handful);
    setCurrent({roll.name, handful.text(), roll.notation});
}

std::optional<Expression> DiceTray::explainExpression()
{
    const NamedRoll roll = current();
    auto expression = m_ui->expressionEdit->read(roll.notation);
    if (expression) {
        m_ui->expressionEdit->showNote(describe(*expression));
    } else if (roll.text.trimmed().isEmpty()) {
        m_ui->expressionEdit->showNote(tr("Click dice above, or type a roll, then press Enter."));
    }
    return expression;
}

void DiceTray::readExpression()
{
    const NamedRoll roll = current();
    m_total.reset();
    const std::optional<Expression> expression = explainExpression();
    m_ui->rollDiceButton->setEnabled(expression.has_value());
    m_ui->favouriteButton->setEnabled(expression.has_value());
    showStar();
    m_ui->oddsPanel->setNotation(roll.notation);
    m_ui->oddsPanel->setExpression(expression);

    const Handful handful(roll.text, roll.notation);
    m_ui->advantageButton->setChecked(handful.edge() == Edge::Advantage);
    m_ui->disadvantageButton->setChecked(handful.edge() == Edge::Disadvantage);
    QSpinBox *box = m_ui->modifierBox;
    if (box->value() != handful.modifier()) {
        const QSignalBlocker blocker(box);
        box->setValue(static_cast<int>(std::clamp<qint64>(handful.modifier(), box->minimum(), box->maximum())));
    }
}

void DiceTray::showStar()
{
    m_ui->favouriteButton->setFilled(m_ui->savedRolls->isFavourite(current()));
}

void DiceTray::showCounted()
{
    const OddsJob &job = m_ui->oddsPanel->job();
    if (job.error() && job.error()->position() != DiceError::nowhere) {
        m_ui->expressionEdit->showMistake(job.error()->message(), job.error()->position());
    }
    const auto chances = job.chances();
    const auto value = chances && m_total ? chances->valueOf(*m_total) : std::nullopt;
    if (value) {
        const Luck luck = chances->luckOf(*value);
        m_ui->resultCard->showLuck(chances->areNumbers()
                                       ? describeLuck(luck)
                                       : tr("This comes up in %1 of rolls.").arg(percentText(luck.same)));
        m_ui->oddsPanel->pick(*value);
    } else if (m_total && !job.isCounting()) {
        m_ui->resultCard->showLuck({});
    }
}

void DiceTray::rollCurrent()
{
    // Explaining it again clears what an earlier roll of it ran into.
    const std::optional<Expression> expression = explainExpression();
    if (!expression) {
        m_ui->expressionEdit->announceMistake();
        return;
    }
    Roll result;
    try {
        result = rollDice(*expression, m_random);
    } catch (const DiceError &error) {
        m_ui->expressionEdit->showMistake(error.message(), error.position());
        m_ui->expressionEdit->announceMistake();
        return;
    }
    const NamedRoll roll = current();
    m_total = result.total;
    m_ui->resultCard->showRoll(roll.name.isEmpty() ? roll.text : roll.name, result);
    m_ui->trayScroll->ensureWidgetVisible(m_ui->resultCard, 0, 0);
    showCounted();
    m_ui->savedRolls->remember({roll, result.total});
}

} // namespace gamenight::dice
