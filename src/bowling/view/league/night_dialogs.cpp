#include "bowling/view/league/night_dialogs.h"

#include "bowling/model/league/night_edits.h"
#include "bowling/model/league/schedule.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/date_field.h"
#include "bowling/view/league/league_document.h"
#include "common/view/dialog_heading.h"
#include "common/view/plain_text.h"
#include "ui_league_bowler_dialog.h"
#include "ui_league_date_dialog.h"
#include "ui_league_match_dialog.h"

#include <QLineEdit>

namespace gamenight::bowling {

namespace {

class LeagueBowlerDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueBowlerDialog)

public:
    LeagueBowlerDialog(LeagueDocument &document, const SeatId &at, QWidget *parent)
        : QDialog(parent)
        , m_document(document)
        , m_at(at)
    {
        m_ui.setupUi(this);
        addHeading(*this, "person");
        const League &league = document.league();
        const Seat &seat = league.seat(at);
        const QString team = shortened(league.teamName(at.team));
        const QString week = QString::number(at.week);
        m_ui.summary->setText(seat.isVacant() ? tr("Who fills the vacancy of %1 in week %2?").arg(team, week)
                                              : tr("Who takes the place of %1 for %2 in week %3?")
                                                    .arg(shortened(league.nameOf(seat.bowler)), team, week));
        for (const BowlerId bowler : league.replacementsFor(at)) {
            m_ui.bowler->addItem(league.nameOf(bowler));
        }
        m_ui.bowler->setCompleter(nameCompleter(document.club(), this));
        m_ui.bowler->lineEdit()->setPlaceholderText(tr("Vacancy"));
        m_ui.bowler->lineEdit()->selectAll();
        for (int game = 1; game <= league.gamesPerNight; ++game) {
            m_ui.fromGame->addItem(tr("Game %1").arg(game));
        }
        m_ui.fromGame->setCurrentIndex(at.game);
        m_ui.tonight->setChecked(true);
        connect(m_ui.bowler, &QComboBox::editTextChanged, this, [this] { showAverage(); });
        showAverage();
    }

    void accept() override
    {
        if (m_ui.problem->attempt([this] { save(); })) {
            QDialog::accept();
        }
    }

private:
    /// The field shows it as "None".
    static constexpr int noAverage = 0;

    void showAverage()
    {
        const League &league = m_document.league();
        const Member known = league.members.value(league.findBowler(m_ui.bowler->currentText()));
        m_knownAverage = known.enteringAverage.value_or(noAverage);
        m_ui.average->setValue(m_knownAverage);
    }

    void save()
    {
        const QString name = m_document.spelling(m_ui.bowler->currentText());
        m_at.game = m_ui.fromGame->currentIndex();
        m_document.edit(tr("Change of bowler"), m_at, [&](League &league) {
            const BowlerId bowler = league.enrol(name);
            if (const int average = m_ui.average->value(); average != m_knownAverage) {
                league.setEnteringAverage(bowler, average == noAverage ? QString() : QString::number(average));
            }
            if (m_ui.tonight->isChecked()) {
                NightEditor(league).substitute(m_at, bowler);
            } else {
                NightEditor(league).changeLineUp(m_at, bowler);
            }
        });
    }

    Ui::LeagueBowlerDialog m_ui{};
    LeagueDocument &m_document;
    SeatId m_at;
    int m_knownAverage = noAverage;
};

class LeagueMatchDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueMatchDialog)

public:
    LeagueMatchDialog(LeagueDocument &document, const SeatId &at, QWidget *parent)
        : QDialog(parent)
        , m_document(document)
        , m_at(at)
    {
        m_ui.setupUi(this);
        addHeading(*this, "calendar");
        const League &league = document.league();
        const Week &week = league.night(at.week);
        // A play-off that nobody had to bowl can still be given a match.
        m_match = week.matches.value(league.matchAt(at), {.home = at.team,
                                                          .away = at.team == 0 ? 1 : 0,
                                                          .lane = league.firstLane,
                                                          .round = league.roundOf(at.game)});
        constexpr int titleLetters = 80;
        m_ui.summary->setText(shortened(LeagueText::matchTitle(league, m_match), titleLetters) + u'\n' +
                              LeagueText::weekTitle(league, at.week));

        m_ui.date->setDate(m_match.date.isValid() ? m_match.date : week.date.isValid() ? week.date : document.today());
        m_ui.date->setEnabled(false);
        connect(m_ui.otherDay, &QRadioButton::toggled, m_ui.date, &QWidget::setEnabled);
        const bool undated = m_match.timing == Match::Timing::Postponed && !m_match.date.isValid();
        QRadioButton *when = undated ? m_ui.postponedOpen : m_ui.otherDay;
        QRadioButton *chosen = m_match.timing == Match::Timing::AsScheduled ? m_ui.asScheduled : when;
        chosen->setChecked(true);
        chosen->setFocus();

        for (const int team : m_match.teams()) {
            forfeitBox(team)->setText(plainLabel(tr("%1 forfeits").arg(shortened(league.teamName(team)))));
            forfeitBox(team)->setChecked(week.sides[team].forfeits);
        }
        m_ui.awayForfeits->setVisible(!m_match.isBye());
        listLanes(league, week);
        for (int team = 0; team < league.teamCount(); ++team) {
            if (team != m_match.home) {
                m_ui.opponent->addItem(league.teamName(team), team);
            }
        }
        if (week.matchOf(noTeam, m_match.round) >= 0) {
            m_ui.opponent->addItem(tr("Bye"), noTeam);
        }
        m_ui.opponent->setCurrentIndex(m_ui.opponent->findData(m_match.away));
    }

    void accept() override
    {
        const auto change = [this](League &league) { apply(league); };
        if (m_ui.problem->attempt([&] { m_document.edit(tr("Change of match"), m_at, change); })) {
            QDialog::accept();
        }
    }

private:
    [[nodiscard]] QCheckBox *forfeitBox(int team) const
    {
        return team == m_match.home ? m_ui.homeForfeits : m_ui.awayForfeits;
    }

    /// Whole pairs alone, each with who is on it: the two matches then change places.
    void listLanes(const League &league, const Week &week) const
    {
        constexpr int sparePairs = 12;
        const QList<int> own = leagueLanes(league);
        QMap<int, QString> pairs{{m_match.lane, {}}};
        for (int lane = own.first() - sparePairs * lanesPerMatch; lane <= own.last() + sparePairs * lanesPerMatch;
             lane += lanesPerMatch) {
            pairs.insert(qMax(lane, 1 + (own.first() + 1) % lanesPerMatch), {});
        }
        for (const Match &match : week.matches) {
            if (match.round == m_match.round && match != m_match && pairs.contains(match.lane)) {
                pairs.insert(match.lane,
                             tr("change places with %1").arg(shortened(LeagueText::matchTitle(league, match))));
            }
        }
        for (const auto &[lane, taken] : pairs.asKeyValueRange()) {
            const QString note = own.contains(lane) || !taken.isEmpty() ? taken : tr("outside the league's lanes");
            const QString lanes = LeagueText::lanes({.lane = lane});
            m_ui.lane->addItem(note.isEmpty() ? lanes : tr("%1 (%2)").arg(lanes, note), lane);
        }
        m_ui.lane->setCurrentIndex(m_ui.lane->findData(m_match.lane));
    }

    void apply(League &league) const
    {
        Match wanted{.home = m_match.home,
                     .away = m_ui.opponent->currentData().toInt(),
                     .lane = m_ui.lane->currentData().toInt(),
                     .round = m_match.round};
        if (m_ui.postponedOpen->isChecked()) {
            wanted.postpone();
        } else if (m_ui.otherDay->isChecked()) {
            m_ui.date->commit();
            wanted.moveTo(m_ui.date->date(), league.night(m_at.week).date);
        }
        QMap<int, bool> forfeits;
        for (const int team : m_match.teams()) {
            forfeits.insert(team, forfeitBox(team)->isChecked());
        }
        NightEditor(league).rearrange(m_at.week, wanted, forfeits);
    }

    Ui::LeagueMatchDialog m_ui{};
    LeagueDocument &m_document;
    SeatId m_at;
    Match m_match;
};

/// Stays open while the date cannot be read, or `take` throws Error for it.
void askLeagueDate(QWidget *parent, const QString &title, const QString &question, QDate date, QDate latest,
                   const std::function<void(QDate)> &take)
{
    constexpr int lettersInLine = 50;
    QDialog dialog(parent);
    Ui::LeagueDateDialog form{};
    form.setupUi(&dialog);
    addHeading(dialog, "calendar");
    dialog.setWindowTitle(title);
    form.summary->setText(question);
    form.summary->setMinimumWidth(lettersInLine * dialog.fontMetrics().averageCharWidth());
    form.date->setDate(date);
    form.date->setLatest(latest);
    form.date->selectAll();
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        form.date->setFocus();
        const bool taken = form.problem->attempt([&] {
            form.date->commit();
            take(form.date->date());
        });
        if (taken) {
            dialog.accept();
        } else {
            form.date->selectAll();
        }
    });
    dialog.exec();
}

} // namespace

void changeBowler(LeagueDocument &document, const SeatId &at, QWidget *parent)
{
    LeagueBowlerDialog(document, at, parent).exec();
}

void changeMatch(LeagueDocument &document, const SeatId &at, QWidget *parent)
{
    LeagueMatchDialog(document, at, parent).exec();
}

void changeAdvanceDate(LeagueDocument &document, const SeatId &at, QWidget *parent)
{
    const League league = document.league();
    const QDate night = league.night(at.week).date;
    const QString title = QCoreApplication::translate("NightDialogs", "Bowled in advance");
    const QString question =
        QCoreApplication::translate("NightDialogs", "When does %1 bowl the games of week %2? They count when that week "
                                                    "comes. Choose the night itself to cancel this.")
            .arg(shortened(league.nameOf(league.seat(at).bowler)), QString::number(at.week));
    const QDate known = league.place(at).advanceDate;
    askLeagueDate(parent, title, question, known.isValid() ? known : document.today(), night, [&](QDate date) {
        document.edit(title, at, [&](League &edited) { NightEditor(edited).bowlInAdvance(at, date); });
    });
}

void changeWeekDate(LeagueDocument &document, const SeatId &at, QWidget *parent)
{
    const QString title = QCoreApplication::translate("NightDialogs", "Change of date");
    const QString question =
        NightEditor::movesLaterWeeks(document.league(), at.week)
            ? QCoreApplication::translate("NightDialogs", "When is week %1 bowled? The weeks after it move with it.")
            : QCoreApplication::translate("NightDialogs", "When was week %1 bowled? The other weeks keep their dates.");
    const QDate known = document.league().night(at.week).date;
    askLeagueDate(parent, title, question.arg(at.week), known.isValid() ? known : document.today(), {},
                  [&](QDate date) {
                      document.edit(title, at, [&](League &league) { NightEditor(league).changeDate(at.week, date); });
                  });
}

} // namespace gamenight::bowling
