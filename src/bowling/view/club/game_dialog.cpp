#include "bowling/view/club/game_dialog.h"

#include "bowling/model/marks.h"
#include "bowling/store/game_edits.h"
#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/details_fields.h"
#include "bowling/view/date_field.h"
#include "common/view/dialog_heading.h"
#include "common/view/icons.h"
#include "ui_game_dialog.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPushButton>
#include <QTimer>

namespace gamenight::bowling {

GameDialog::GameDialog(ClubDocument &club, const std::optional<GameRecord> &game, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::GameDialog>())
    , m_club(club)
    , m_game(game.value_or(GameRecord{.date = club.context().today()}))
{
    m_ui->setupUi(this);
    addHeading(*this, "edit");
    fitToTexts(*m_ui->dialogLayout);
    m_ui->bowler->setText(m_game.bowler);
    m_ui->bowler->setCompleter(nameCompleter(club, this));
    for (const Rules rules : allRules) {
        m_ui->rules->addItem(rulesName(rules));
    }
    m_ui->rules->setCurrentIndex(static_cast<int>(m_game.rules));

    m_ui->date->setDate(m_game.date.isValid() ? m_game.date : club.context().today());
    connect(m_ui->undated, &QCheckBox::toggled, m_ui->date, &QWidget::setDisabled);
    m_ui->undated->setChecked(!m_game.date.isValid());

    if (game) {
        setUpForCorrecting();
    } else {
        setUpForAdding();
    }
    setUpDetails();
}

GameDialog::~GameDialog() = default;

void GameDialog::setUpForAdding()
{
    setWindowTitle(tr("Add scores"));
    m_ui->form->setRowVisible(m_ui->frames, false);
    m_ui->scoresLabel->setText(tr("&Scores:"));
    m_ui->scores->setPlaceholderText(tr("One or more, such as 179 161 164"));
    m_ui->note->setText(tr("Enter adds the scores and moves on to the next bowler."));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Add"));
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setText(tr("Close"));
    setTabOrder(m_ui->bowler, m_ui->scores);
    m_ui->bowler->completer()->popup()->installEventFilter(this);
}

void GameDialog::setUpDetails()
{
    m_details = std::make_unique<DetailsFields>(*m_ui->form, m_ui->scores);
    m_details->setDetails(m_game.details);
    if (m_game.details != GameDetails()) {
        m_details->show(m_club);
        m_ui->showDetails->hide();
    }
    m_ui->showDetails->setIcon(icon("add"));
    connect(m_ui->showDetails, &QPushButton::clicked, this, [this] {
        m_details->show(m_club);
        m_details->setFocus();
        m_ui->showDetails->hide();
        offerLastDetails();
    });
    if (m_game.id == 0) {
        connect(m_ui->bowler, &QLineEdit::editingFinished, this, &GameDialog::offerLastDetails);
    }
}

/// Only in fields that are in view, so that no game gets a ball behind its bowler's back.
void GameDialog::offerLastDetails()
{
    if (m_details->isShown()) {
        m_ui->errorLabel->attempt([this] { m_details->offer(m_club.lastDetails(m_ui->bowler->text())); });
    }
}

/// The list of names would keep Enter to itself, and the scores typed next would join the name.
bool GameDialog::eventFilter(QObject *watched, QEvent *event)
{
    auto *names = qobject_cast<QAbstractItemView *>(watched);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (names == nullptr || (key != Qt::Key_Return && key != Qt::Key_Enter)) {
        return QDialog::eventFilter(watched, event);
    }
    // A name that was picked with the arrows is in the field already.
    names->hide();
    m_ui->scores->setFocus();
    return true;
}

void GameDialog::setUpForCorrecting()
{
    m_ui->frames->setText(m_game.balls);
    m_ui->scores->setText(m_game.score ? QString::number(*m_game.score) : QString());
    connect(m_ui->frames, &QLineEdit::textChanged, this, &GameDialog::followFrames);
    connect(m_ui->rules, &QComboBox::currentIndexChanged, this, &GameDialog::followFrames);
    followFrames();

    if (m_game.slot.league != 0) {
        m_ui->note->setText(tr("This is a league game: its bowler and its date are changed on the League page."));
        for (QWidget *field : std::initializer_list<QWidget *>{m_ui->bowler, m_ui->date, m_ui->undated, m_ui->rules}) {
            field->setEnabled(false);
        }
    } else if (m_game.sheet != 0) {
        m_ui->note->setText(tr("The scoring is that of the whole sheet, and is changed on the scoresheet."));
        m_ui->rules->setEnabled(false);
    }
    m_ui->note->setHidden(m_ui->note->text().isEmpty());
    QLineEdit *first = m_game.balls.isEmpty() ? m_ui->scores : m_ui->frames;
    first->setFocus();
    // A total is retyped whole, but of the frames only a ball or two.
    m_ui->scores->selectAll();
    QTimer::singleShot(0, m_ui->frames, &QLineEdit::deselect);
}

void GameDialog::followFrames()
{
    const bool hasFrames = !m_ui->frames->text().trimmed().isEmpty();
    m_ui->scores->setEnabled(!hasFrames);
    m_ui->errorLabel->attempt([&] {
        if (hasFrames) {
            const BowlingGame played =
                parseMarks(m_ui->frames->text(), static_cast<Rules>(m_ui->rules->currentIndex()));
            m_ui->scores->setText(played.isComplete() ? QString::number(played.score()) : QString());
        }
    });
    m_ui->scores->setPlaceholderText(hasFrames ? tr("Unfinished") : QString());
}

GameRecord GameDialog::described() const
{
    GameRecord game = m_game;
    game.bowler = m_ui->bowler->text();
    game.date = {};
    if (!m_ui->undated->isChecked()) {
        m_ui->date->commit();
        game.date = m_ui->date->date();
    }
    game.rules = static_cast<Rules>(m_ui->rules->currentIndex());
    game.details = m_details->details();
    return game;
}

void GameDialog::addScores()
{
    const std::vector<int> totals = readScores(m_ui->scores->text());
    const QString name = m_club.recognise(m_ui->bowler->text());
    m_ui->bowler->setText(name);
    m_club.edit(windowTitle(), [&](ClubStore &club) { addTotals(club, described(), totals); });

    const int count = static_cast<int>(totals.size());
    m_ui->note->setText(name.isEmpty() ? tr("%n game(s) added for a guest.", nullptr, count)
                                       : tr("%n game(s) added for %1.", nullptr, count).arg(name));
    m_ui->scores->clear();
    m_ui->bowler->clear();
    m_details->clearForNextBowler();
    m_ui->bowler->setFocus();
}

void GameDialog::accept()
{
    if (m_game.id != 0) {
        const auto correct = [this](ClubStore &club) {
            club.saveGame(withPlay(described(), m_ui->frames->text(), m_ui->scores->text()));
        };
        if (m_ui->errorLabel->attempt([&] { m_club.edit(windowTitle(), correct); })) {
            QDialog::accept();
        }
    } else if (m_ui->scores->text().isEmpty() && focusWidget() != m_ui->scores) {
        m_ui->scores->setFocus();
    } else {
        m_ui->errorLabel->attempt([this] { addScores(); });
    }
}

} // namespace gamenight::bowling
