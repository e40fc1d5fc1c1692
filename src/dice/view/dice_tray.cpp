#include "dice/view/dice_tray.h"

#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "dice/model/handful.h"
#include "dice/model/notation/description.h"
#include "dice/model/notation/examples.h"
#include "dice/view/die_button.h"
#include "dice/view/tray_document.h"
#include "ui_dice_tray.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace gamenight::dice {

DiceTray::DiceTray(const AppContext &context, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::DiceTray>())
    , m_document(new TrayDocument(context, this))
{
    m_ui->setupUi(this);
    m_ui->expressionEdit->setAnswerLabel(m_ui->wordsLabel);
    m_ui->moreButton->setIcon(icon("more"));
    m_ui->trayContents->installEventFilter(this);
    addDieButtons();
    connectControls();
    setFocusProxy(m_ui->expressionEdit);
    m_ui->resultCard->setDocument(m_document);
    m_ui->oddsPanel->setDocument(m_document);
    m_ui->savedRolls->setDocument(m_document);
    showHand();
}

DiceTray::~DiceTray()
{
    // Now, while the document and the widgets that it tells are whole.
    m_ui->savedRolls->finishRenaming();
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

void DiceTray::roll(const RollRequest &request)
{
    m_document->roll(request);
}

QJsonObject DiceTray::state() const
{
    return m_document->state();
}

void DiceTray::restore(const QJsonObject &state)
{
    if (!state.isEmpty()) {
        attempt(this, [&] { m_document->restore(state); });
    }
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
        m_document->rollCurrent();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void DiceTray::resizeEvent(QResizeEvent *event)
{
    // The result and the list grow with the tray alone, so that a row seldom moves from under the pointer.
    constexpr int usualLines = 45;
    constexpr int resultLines = 11;
    const int line = fontMetrics().height();
    const int spare = std::max(0, height() - usualLines * line);
    m_ui->resultCard->setMinimumHeight(resultLines * line + spare / 3);
    m_ui->savedRolls->setMinimumHeight(m_ui->savedRolls->minimumSizeHint().height() + spare / 2);
    QWidget::resizeEvent(event);
}

void DiceTray::addDieButtons()
{
    QWidget *previous = m_ui->moreButton;
    for (const int sides : {4, 6, 8, 10, 12, 20, 100}) {
        auto *button = new DieButton(sides);
        m_ui->dieButtons->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
        connect(button, &QAbstractButton::clicked, this, [this, sides] {
            m_document->addDie(sides);
            readyForEnter();
        });
    }
}

void DiceTray::connectControls()
{
    connect(m_document, &TrayDocument::changed, this, &DiceTray::showHand);
    connect(m_document, &TrayDocument::storeChanged, this, &DiceTray::showHand);
    connect(m_document, &TrayDocument::rollFailed, m_ui->expressionEdit, &ExpressionEdit::announceMistake);
    connect(m_document, &TrayDocument::rolled, this,
            [this] { m_ui->trayScroll->ensureWidgetVisible(m_ui->resultCard, 0, 0); });

    const auto takeText = [this](const QString &text) { m_document->take({{}, text, m_document->current().notation}); };
    connect(m_ui->expressionEdit, &QLineEdit::textChanged, this, takeText);
    connect(m_ui->clearDiceButton, &QAbstractButton::clicked, this, [takeText] { takeText({}); });
    connect(m_ui->notationBox, &QComboBox::activated, this,
            [this](int index) { m_document->setNotation(static_cast<Notation>(index)); });
    connect(m_ui->rollDiceButton, &QAbstractButton::clicked, m_document, &TrayDocument::rollCurrent);
    connect(m_ui->moreButton, &QAbstractButton::clicked, this, &DiceTray::showMenu);
    connect(m_ui->favouriteButton, &QAbstractButton::clicked, this, [this] {
        m_ui->savedRolls->addFavourite(m_document->current());
        m_ui->trayScroll->ensureWidgetVisible(m_ui->savedRolls, 0, 0);
    });
    connect(m_ui->modifierBox, &QSpinBox::valueChanged, m_document, &TrayDocument::setModifier);
    const auto connectEdge = [this](QAbstractButton *button, Edge edge) {
        connect(button, &QAbstractButton::clicked, this, [this, edge](bool checked) {
            m_document->light(checked ? edge : Edge::None);
            readyForEnter();
        });
    };
    connectEdge(m_ui->advantageButton, Edge::Advantage);
    connectEdge(m_ui->disadvantageButton, Edge::Disadvantage);
}

void DiceTray::showMenu()
{
    auto *menu = new QMenu(this);
    menu->setObjectName("trayMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction *compare = menu->addAction(tr("Compare with another roll"), this, [this](bool comparing) {
        m_document->setComparing(comparing);
        if (comparing) {
            m_ui->oddsPanel->focusComparison();
        }
    });
    compare->setCheckable(true);
    compare->setChecked(m_document->isComparing());
    menu->addSection(tr("Examples"));
    for (const NamedRoll &example : examples(m_document->current().notation)) {
        menu->addAction(plainLabel(example.name) + u'\t' + example.text, this, [this, example] {
            m_document->take(example);
            m_ui->expressionEdit->setFocus();
        });
    }
    menu->popup(m_ui->moreButton->mapToGlobal(m_ui->moreButton->rect().bottomLeft()));
}

void DiceTray::readyForEnter()
{
    const QWidget *focus = window()->focusWidget();
    if (focus == nullptr || focus->parentWidget() != m_ui->trayContents) {
        m_ui->expressionEdit->setFocus();
    }
}

void DiceTray::showHand()
{
    const NamedRoll &hand = m_document->current();
    const bool isReadable = m_document->typed().expression().has_value();
    m_ui->expressionEdit->showText(hand.text);
    explain();
    m_ui->notationBox->setCurrentIndex(static_cast<int>(hand.notation));
    m_ui->notationBox->setVisible(m_document->knowsTroll() || m_ui->notationBox->hasFocus());
    m_ui->rollDiceButton->setEnabled(isReadable);
    m_ui->favouriteButton->setEnabled(isReadable);
    m_ui->favouriteButton->setFilled(m_document->store().favouriteLike(hand).has_value());
    m_ui->advantageButton->setChecked(m_document->litEdge() == Edge::Advantage);
    m_ui->disadvantageButton->setChecked(m_document->litEdge() == Edge::Disadvantage);

    QSpinBox *box = m_ui->modifierBox;
    if (const qint64 modifier = Handful(hand.text, hand.notation).modifier(); box->value() != modifier) {
        const QSignalBlocker blocker(box);
        box->setValue(static_cast<int>(std::clamp<qint64>(modifier, box->minimum(), box->maximum())));
    }
}

void DiceTray::explain()
{
    const TypedRoll &typed = m_document->typed();
    const auto &expression = typed.expression();
    if (const auto &failure = m_document->rollError()) {
        m_ui->expressionEdit->showError(*failure, typed);
    } else if (const auto &error = typed.error(); error && error->position() != DiceError::nowhere) {
        m_ui->expressionEdit->showError(*error, typed);
    } else if (expression) {
        m_ui->expressionEdit->showNote(describe(*expression, locale()));
    } else {
        m_ui->expressionEdit->showNote(tr("Click dice above, or type a roll, then press Enter."));
    }
}

} // namespace gamenight::dice
