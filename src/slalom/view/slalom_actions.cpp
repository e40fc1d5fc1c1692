#include "slalom/view/slalom_actions.h"

#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "slalom/store/replay_file.h"
#include "slalom/view/dialogs/code_dialog.h"
#include "slalom/view/dialogs/keys_dialog.h"
#include "slalom/view/dialogs/party_dialog.h"
#include "slalom/view/field/sprites.h"
#include "slalom/view/slalom_document.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gamenight::slalom {

SlalomActions::SlalomActions(SlalomDocument &document, QWidget &tab)
    : QObject(&tab)
    , m_document(document)
    , m_tab(tab)
{
    addFileActions();
    addGameMenu();
    addLevelMenu();
    addCourseMenu();
    view = {addSwitch("ghostAction", tr("Show the &ghost"), &SlalomSettings::showGhost),
            addSwitch("reducedMotionAction", tr("Reduce &motion"), &SlalomSettings::reducedMotion)};
    connect(&document, &SlalomDocument::changed, this, &SlalomActions::refresh);
    refresh();
}

QAction *SlalomActions::add(const char *name, const QString &text, const std::function<void()> &work)
{
    auto *action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    connect(action, &QAction::triggered, this, [this, work] {
        emit triggered();
        attempt(&m_tab, work);
        refresh();
    });
    return action;
}

QAction *SlalomActions::addSwitch(const char *name, const QString &text, bool SlalomSettings::*setting)
{
    const auto flip = [setting](SlalomSettings &settings) { settings.*setting = !(settings.*setting); };
    return checkWhen([this, setting] { return m_document.settings().*setting; },
                     add(name, text, [this, flip] { m_document.changeSettings(flip); }));
}

QAction *SlalomActions::enableWhen(const Condition &condition, QAction *action)
{
    m_updates.emplace_back([condition, action] { action->setEnabled(condition()); });
    return action;
}

QAction *SlalomActions::checkWhen(const Condition &condition, QAction *action)
{
    action->setCheckable(true);
    m_updates.emplace_back([condition, action] { action->setChecked(condition()); });
    return action;
}

QAction *SlalomActions::solo(QAction *action)
{
    return enableWhen([this] { return !m_document.party(); }, action);
}

void SlalomActions::addFileActions()
{
    QAction *open = solo(add("openReplayAction", tr("&Open a replay…"), [this] {
        if (const std::optional<Replay> replay = askReplay(tr("Open a replay"))) {
            m_document.watch(*replay);
        }
    }));
    QAction *race = solo(add("raceFileAction", tr("&Race a friend's replay…"), [this] {
        if (const std::optional<Replay> replay = askReplay(tr("Race a friend's replay"))) {
            m_document.race(*replay);
        }
    }));
    QAction *save = enableWhen([this] { return m_document.lastRun().has_value(); },
                               add("saveReplayAction", tr("&Save the last run…"), [this] { saveReplay(); }));
    open->setShortcut(QKeySequence::Open);
    save->setShortcut(QKeySequence::Save);
    file = {open, race, save};
}

void SlalomActions::addGameMenu()
{
    QAction *go = add("goAction", tr("S&tart or resume"), [this] { m_document.go(); });
    QAction *retry = solo(add("retryAction", tr("Same course &again"), [this] { m_document.retry(); }));
    showMe = solo(add("showMeAction", tr("Show &me"), [this] { m_document.showMe(); }));
    showMe->setToolTip(tr("Watch the autopilot ski this course"));
    QAction *watch = enableWhen([this] { return m_document.lastRun() && !m_document.party(); },
                                add("watchAction", tr("&Watch the last run"), [this] {
                                    if (const std::optional<Replay> &last = m_document.lastRun()) {
                                        m_document.watch(*last);
                                    }
                                }));
    QAction *race = enableWhen(
        [this] { return !m_document.scores().empty() && !m_document.party(); },
        add("raceBestAction", tr("Race the &best run"), [this] { m_document.race(m_document.scores().at(0).replay); }));

    const auto isEndless = [this] { return m_document.course().mode == Mode::Endless; };
    endless = solo(checkWhen(isEndless, add("endlessAction", tr("&Endless slope"), [this, isEndless] {
                                 m_document.chooseMode(isEndless() ? Mode::Classic : Mode::Endless);
                             })));
    party = add("partyAction", {}, [this] { toggleParty(); });
    m_updates.emplace_back([this] { party->setText(m_document.party() ? tr("End the &party") : tr("&Party…")); });
    sound = addSwitch("soundAction", tr("&Sound"), &SlalomSettings::sound);
    m_updates.emplace_back(
        [this] { sound->setIconText(m_document.settings().sound ? tr("Sound on") : tr("Sound off")); });
    changeKeys = add("keysAction", tr("Change &keys…"), [this] { askKeys(); });

    auto *menu = new QMenu(tr("&Game"), &m_tab);
    for (const QList<QAction *> &group :
         {QList{go, retry}, QList{showMe, watch, race}, QList{endless, party}, QList{sound, changeKeys}}) {
        menu->addSeparator();
        menu->addActions(group);
    }
    menus += menu;
}

void SlalomActions::addLevelMenu()
{
    //: The levels, as ski runs: "piste verte".
    const QStringList labels = {tr("&Green"), tr("&Blue"), tr("&Red"), tr("Blac&k")};
    auto *group = new QActionGroup(this);
    for (const Level level : allLevels) {
        QAction *action = add(qPrintable(levelId(level) + "Action"_L1), labels.at(static_cast<int>(level)),
                              [this, level] { m_document.chooseLevel(level); });
        action->setIcon(levelIcon(level));
        action->setIconVisibleInMenu(false);
        levels +=
            group->addAction(solo(checkWhen([this, level] { return m_document.course().level == level; }, action)));
    }
    menus += new QMenu(tr("&Level"), &m_tab);
    menus.constLast()->addActions(levels);
}

void SlalomActions::addCourseMenu()
{
    newCourse = solo(add("newCourseAction", tr("&New course"), [this] { m_document.newCourse(); }));
    newCourse->setShortcut(QKeySequence::New);
    courseOfDay =
        solo(add("dayAction", tr("Course of the &day"), [this] { m_document.chooseDay(QDate::currentDate()); }));
    enterCode = solo(add("enterCodeAction", tr("&Enter a code…"), [this] { askCode(); }));
    copyCode = add("copyCodeAction", tr("&Copy the code"), [this] {
        QGuiApplication::clipboard()->setText(m_document.course().code());
        emit noticed(tr("The code %1 is copied. It gives a friend this very course.").arg(m_document.course().code()));
    });
    copyCode->setIconText(tr("Copy"));
    menus += new QMenu(tr("&Course"), &m_tab);
    menus.constLast()->addActions({newCourse, courseOfDay, enterCode, copyCode});
}

void SlalomActions::refresh()
{
    for (const auto &update : m_updates) {
        update();
    }
}

std::optional<Replay> SlalomActions::askReplay(const QString &title)
{
    const QString path = askFileToOpen(&m_tab, title, tr("Slalom replays (*.json)"));
    return path.isEmpty() ? std::nullopt : std::optional(readReplay(path));
}

void SlalomActions::saveReplay()
{
    const std::optional<Replay> replay = m_document.lastRun();
    if (!replay) {
        return;
    }
    const auto output = askFileToSave(&m_tab, tr("Save the last run"), u"slalom-%1.json"_s.arg(replay->course.code()),
                                      tr("Slalom replays (*.json)"));
    if (output) {
        output->write(replayBytes(*replay));
        emit noticed(tr("The run was saved as %1.").arg(output->shownPath()));
    }
}

void SlalomActions::askCode()
{
    CodeDialog dialog(&m_tab);
    if (dialog.exec() == QDialog::Accepted) {
        m_document.chooseCourse(dialog.course());
    }
}

bool SlalomActions::confirmEndOfParty()
{
    const std::optional<Party> &current = m_document.party();
    return !current || current->isOver() ||
           confirm(&m_tab, tr("Some players have not had their turn in the slalom. End the party?"),
                   tr("End the party"));
}

void SlalomActions::toggleParty()
{
    if (const std::optional<Party> &current = m_document.party()) {
        if (current->standings().empty() || confirmEndOfParty()) {
            m_document.endParty();
        }
        return;
    }
    PartyDialog dialog(m_document.settings().partyPlayers, &m_tab);
    dialog.exec();
    if (const std::optional<Party> &chosen = dialog.party()) {
        m_document.startParty(*chosen);
    }
}

void SlalomActions::askKeys()
{
    KeysDialog dialog(m_document.settings().keys, &m_tab);
    if (dialog.exec() == QDialog::Accepted) {
        m_document.changeSettings([&dialog](SlalomSettings &settings) { settings.keys = dialog.keys(); });
    }
}

} // namespace gamenight::slalom
