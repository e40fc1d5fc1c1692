#include "slalom/view/panels/message_card.h"

#include "common/view/announcement.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"
#include "ui_slalom_message.h"

#include <QKeyEvent>

namespace gamenight::slalom {
namespace {

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

MessageCard::MessageCard(SlalomDocument &document, QWidget &field)
    : QFrame(&field)
    , m_document(document)
    , m_field(field)
    , m_ui(std::make_unique<Ui::MessageCard>())
{
    m_ui->setupUi(this);
    // The field would take a click on the card for one on the snow.
    setAttribute(Qt::WA_NoMousePropagation);
    m_ui->messageTitle->setFont(RunText::largeFont());
    m_ui->goButton->setFont(headingFont());
    m_ui->nameEdit->setMaxLength(longestName);
    m_ui->nameEdit->installEventFilter(this);
    field.installEventFilter(this);

    connect(m_ui->goButton, &QPushButton::clicked, this, [this] {
        closeNameBox();
        m_document.go();
    });
    connect(m_ui->otherButton, &QPushButton::clicked, this, [this] {
        closeNameBox();
        (m_document.*m_otherStep)();
    });
    connect(&document, &SlalomDocument::changed, this, &MessageCard::refresh);
    refresh();
}

MessageCard::~MessageCard() = default;

QWidget *MessageCard::keyHolder() const
{
    return m_document.asksForName() && m_document.settings().player.isEmpty() && isVisibleTo(&m_field) ? m_ui->nameEdit
                                                                                                       : &m_field;
}

bool MessageCard::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_field) {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return event->type() == QEvent::KeyPress && fieldKey(*static_cast<QKeyEvent *>(event));
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        showButtons();
        place();
    }
    // A name that was typed is kept even if the player then clicks elsewhere.
    if (event->type() == QEvent::FocusOut && m_ui->nameEdit->isModified() &&
        static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason) {
        m_document.nameRun(m_ui->nameEdit->text());
    }
    return event->type() == QEvent::KeyPress && nameKey(*static_cast<QKeyEvent *>(event));
}

void MessageCard::refresh()
{
    const Phase phase = m_document.run().phase();
    const std::optional<Party> &party = m_document.party();
    if (m_document.run().needsTime()) {
        hide();
        m_ui->nameRow->hide();
        m_field.setAccessibleDescription({});
        return;
    }
    Message message = {tr("Paused"), {}, tr("Resume")};
    if (phase == Phase::Ready) {
        message = readyMessage();
    } else if (phase == Phase::Ended) {
        message = party ? partyMessage(*party) : resultMessage();
    }
    m_ui->messageTitle->setText(message.title);
    m_ui->messageText->setText(message.text);
    m_ui->messageText->setVisible(!message.text.isEmpty());
    m_verb = message.verb;
    m_ui->podium->setVisible(party && party->isOver());
    if (party) {
        m_ui->podium->showParty(*party);
    }
    const bool appears = isHidden();
    show();
    showNameBox();
    showButtons();
    place();

    setAccessibleName(message.title);
    setAccessibleDescription(message.text);
    m_field.setAccessibleDescription(QStringList{message.title, message.text, m_ui->goButton->text()}.join(u'\n'));
    if (appears) {
        announce(this, message.title + u'\n' + message.text);
    }
}

MessageCard::Message MessageCard::readyMessage() const
{
    const QString goal = m_document.course().mode == Mode::Endless
                             ? tr("The slope gets faster and faster. A fall or a third missed gate ends the run.")
                             : tr("Ski between the red flags of all ten gates. Mind the firs and the snowballs!");
    //: %1 is a player's name.
    const QString title =
        m_document.party() ? tr("%1, your turn").arg(RunText::shortName(m_document.skierName())) : tr("Ready?");
    return {title, goal, tr("Start")};
}

MessageCard::Message MessageCard::resultMessage() const
{
    const Result &result = m_document.run().game().result();
    QStringList lines = {RunText::result(result)};
    if (m_document.run().ghost() && result.beats(m_document.ghostResult())) {
        lines += tr("You beat the ghost!");
    } else if (m_document.run().ghost() && m_document.ghostResult().beats(result)) {
        lines += tr("The ghost wins this time.");
    } else if (m_document.run().ghost()) {
        lines += tr("You tied with the ghost.");
    }
    if (const std::optional<int> row = m_document.earnedRow()) {
        lines += *row == 0 ? tr("A new record!") : tr("Number %1 in the high scores.").arg(*row + 1);
    }
    return {verdict(), lines.join(u'\n'), m_document.driver() == Driver::Player ? tr("Go again") : tr("Your turn")};
}

MessageCard::Message MessageCard::partyMessage(const Party &party) const
{
    if (!party.isOver()) {
        Message message = resultMessage();
        message.text += u'\n' + tr("Pass the keys to %1.").arg(RunText::shortName(party.waiting().constFirst()));
        message.verb = tr("Start");
        return message;
    }
    const Party::Standing &first = party.standings().front();
    return {party.isTied() ? tr("It is a tie!") : tr("%1 wins!").arg(RunText::shortName(first.replay.player)),
            RunText::result(first.result), tr("Another round")};
}

QString MessageCard::verdict() const
{
    const SlalomGame &game = m_document.run().game();
    switch (game.obstacle()) {
    case Obstacle::Fir:
        return tr("Ouch, a fir!");
    case Obstacle::Flag:
        return tr("Ouch, a flag!");
    case Obstacle::Snowball:
        return tr("Splat, a snowball!");
    case Obstacle::None:
        break;
    }
    if (game.course().isEndless()) {
        return game.missesLeft() == 0 ? tr("Three gates missed") : tr("Finished!");
    }
    return game.isFlawless() ? tr("Ten out of ten!") : tr("Finished!");
}

void MessageCard::showButtons()
{
    // In the name box, a key types its letter.
    const bool typing = m_ui->nameEdit->hasFocus();
    const auto label = [&](const QString &verb, Control control) {
        //: What a button does, and the key that does the same.
        return typing ? verb : plainLabel(tr("%1 (%2)").arg(verb, m_document.settings().keys.keyNames(control)));
    };
    m_ui->goButton->setText(label(m_verb, Control::Go));
    m_ui->nameHint->setText(typing ? tr("Type your name, then press Enter.")
                                   : tr("Not you? Press Enter to change the name."));

    const Phase phase = m_document.run().phase();
    const std::optional<Party> &party = m_document.party();
    if (party) {
        m_ui->otherButton->setText(tr("End the party"));
        m_otherStep = &SlalomDocument::endParty;
    } else if (phase == Phase::Paused || m_document.nextRunIsOnNewCourse()) {
        m_ui->otherButton->setText(label(KeyBindings::title(Control::Retry), Control::Retry));
        m_otherStep = &SlalomDocument::retry;
    } else {
        m_ui->otherButton->setText(label(KeyBindings::title(Control::NewCourse), Control::NewCourse));
        m_otherStep = &SlalomDocument::newCourse;
    }
    m_ui->otherButton->setVisible(party ? party->isOver() : phase != Phase::Ready);
}

void MessageCard::showNameBox()
{
    const bool opens = m_document.asksForName() && m_ui->nameRow->isHidden();
    if (!m_document.asksForName() && m_ui->nameEdit->hasFocus()) {
        m_field.setFocus();
    }
    m_ui->nameRow->setVisible(m_document.asksForName());
    if (opens) {
        m_ui->nameEdit->setText(m_document.settings().player);
        if (m_field.hasFocus()) {
            keyHolder()->setFocus();
        }
    }
}

bool MessageCard::fieldKey(const QKeyEvent &event)
{
    if (!isEnter(event) || event.isAutoRepeat() || m_document.settings().keys.control(event.key())) {
        return false;
    }
    m_document.askForName();
    const bool opens = m_ui->nameEdit->isVisible();
    if (opens) {
        m_ui->nameEdit->setFocus();
        m_ui->nameEdit->selectAll();
    }
    return opens;
}

bool MessageCard::nameKey(const QKeyEvent &event)
{
    const bool untouched = !m_ui->nameEdit->isModified();
    // A key that is still down from before must not type over the name.
    if (untouched && event.isAutoRepeat()) {
        return true;
    }
    if (event.key() == Qt::Key_Escape) {
        m_ui->nameEdit->setText(m_document.settings().player);
    }
    if (event.key() == Qt::Key_Escape || isEnter(event)) {
        closeNameBox();
        return true;
    }
    // No name starts with a space, so going again still takes one key.
    if (untouched && event.key() == Qt::Key_Space) {
        m_ui->goButton->click();
        return true;
    }
    return false;
}

void MessageCard::closeNameBox()
{
    m_document.nameRun(m_ui->nameEdit->text());
    m_field.setFocus();
}

void MessageCard::place()
{
    // Called again when the field gets its first size.
    if (!m_field.testAttribute(Qt::WA_Resized)) {
        return;
    }
    constexpr int margin = 12;
    const int widest = m_field.width() - 2 * margin;
    m_ui->goButton->setFont(headingFont());
    if (m_ui->goButton->sizeHint().grownBy(layout()->contentsMargins()).width() > widest) {
        m_ui->goButton->setFont(scaledFont(font(), 1, QFont::Bold));
    }
    layout()->activate();
    const int wanted = std::max(fontMetrics().averageCharWidth() * 44, minimumSizeHint().width());
    const int cardWidth = std::min(wanted, widest);
    const int cardHeight = heightForWidth(cardWidth);
    // Low, where it hides neither the skier nor the start of the slope.
    const int top = m_field.height() - cardHeight - std::max(margin, m_field.height() / 16);
    setGeometry((m_field.width() - cardWidth) / 2, std::max(0, top), cardWidth, cardHeight);
}

} // namespace gamenight::slalom
