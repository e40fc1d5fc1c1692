#include "slalom/cli/commands.h"

#include "common/model/strings.h"
#include "slalom/store/replay_file.h"
#include "slalom/store/slalom_json.h"

#include <QJsonArray>

namespace gamenight::slalom {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(SlalomCommands)
};

CourseId chosenCourse(const Invocation &call)
{
    if (!call.has(u"code"_s)) {
        QStringList versions;
        for (int rules = 1; rules <= currentRules; ++rules) {
            versions += QString::number(rules);
        }
        return {static_cast<Level>(call.choice(u"level"_s, levelIds())),
                call.context.seed.value_or(Random::systemSeed() % CourseId::shortSeeds), Mode::Classic,
                call.has(u"rules"_s) ? call.choice(u"rules"_s, versions) + 1 : currentRules};
    }
    if (call.has(u"level"_s) || call.has(u"rules"_s) || call.context.seed) {
        throw UsageError(Text::tr("A code holds its own level, seed and rules: give --code, or --level and --seed."));
    }
    const CourseId id = CourseId::fromCode(call.value(u"code"_s));
    if (id.info().endless) {
        throw Error(Text::tr("This is the code of an endless slope, which can only be skied in the window."));
    }
    return id;
}

QJsonObject describedCourse(const CourseId &id, QJsonObject json)
{
    const QJsonObject course = courseToJson(id);
    for (auto field = course.begin(); field != course.end(); ++field) {
        json.insert(field.key(), field.value());
    }
    json.insert("code"_L1, id.code());
    return json;
}

QJsonObject layoutToJson(const Course &course)
{
    QJsonArray gates;
    QJsonArray firs;
    QJsonArray children;
    for (const Leg &leg : course.legs()) {
        gates.append(QJsonObject{{u"y"_s, leg.gate.y}, {u"left"_s, leg.gate.left}, {u"right"_s, leg.gate.right()}});
        for (const Fir &fir : leg.firs) {
            firs.append(QJsonObject{{u"x"_s, fir.x}, {u"y"_s, fir.y}, {u"radius"_s, firRadius}});
        }
        if (leg.child) {
            children.append(QJsonObject{{u"side"_s, leg.child->side == Side::Left ? "left"_L1 : "right"_L1},
                                        {u"x"_s, leg.child->x()},
                                        {u"y"_s, leg.child->y},
                                        {u"aim"_s, leg.child->aim}});
        }
    }
    const Pace pace = course.legs().front().pace;
    return {{u"width"_s, fieldWidth},
            {u"height"_s, fieldHeight},
            {u"speed"_s, pace.speed},
            {u"turn_speed"_s, pace.turnSpeed},
            {u"skier_radius"_s, skierRadius},
            {u"flag_radius"_s, flagRadius},
            {u"snowball_radius"_s, snowballRadius},
            {u"gates"_s, gates},
            {u"firs"_s, firs},
            {u"children"_s, children}};
}

void printCourseName(const Invocation &call, const CourseId &id)
{
    call.out
        << Text::tr("Course %1 (level: %2, seed: %3)").arg(id.code(), levelName(id.level), QString::number(id.seed))
        << '\n';
}

void printLeg(const Invocation &call, const Leg &leg)
{
    if (leg.child) {
        const QString line = leg.child->side == Side::Left ? Text::tr("A child on the left at y = %1 aims at x = %2.")
                                                           : Text::tr("A child on the right at y = %1 aims at x = %2.");
        call.out << "    " << line.arg(leg.child->y).arg(leg.child->aim) << '\n';
    }
    call.out << Text::tr("Gate %1 at y = %2, from x = %3 to %4, after %n fir(s).", nullptr,
                         static_cast<int>(leg.firs.size()))
                    .arg(leg.number + 1)
                    .arg(leg.gate.y)
                    .arg(leg.gate.left)
                    .arg(leg.gate.right())
             << '\n';
}

void runCourse(const Invocation &call)
{
    const Course course(chosenCourse(call));
    const MedalTimes times = findPar(course.id()).value().times;
    if (call.json) {
        QJsonObject json = describedCourse(course.id(), layoutToJson(course));
        json.insert("medals"_L1, medalTimesToJson(times));
        call.printJson(json);
        return;
    }
    printCourseName(call, course.id());
    call.out << Text::tr("Speed: %1 pixels a second.").arg(course.legs().front().pace.speed) << '\n';
    call.out << Text::tr("Gold in %1 s, silver in %2 s, bronze for ten gates.")
                    .arg(clockText(times.gold, QLocale()), clockText(times.silver, QLocale()))
             << '\n';
    for (const Leg &leg : course.legs()) {
        printLeg(call, leg);
    }
}

/// The course is searched if need be, unless its par is given.
void printRun(const Invocation &call, const Replay &replay, std::optional<Par> par = std::nullopt)
{
    const bool trace = call.has(u"trace"_s);
    QJsonArray path;
    const Result result = replay.play([&](const SlalomGame &game) {
        const double x = toPixels(game.skier().place.x);
        const double y = toPixels(game.skier().place.y);
        if (trace && call.json) {
            path.append(QJsonArray{x, y});
        } else if (trace) {
            call.out << game.ticks() << '\t' << QLocale().toString(x, 'f', 2) << '\t' << QLocale().toString(y, 'f', 2)
                     << '\n';
        }
    });
    if (!par && result.score == gatesPerRun) {
        par = findPar(replay.course);
    }
    const Medal medal = par ? medalOf(replay, result, par->times) : Medal::None;
    if (call.json) {
        QJsonObject json = describedCourse(replay.course, resultToJson(result));
        json.insert("medal"_L1, medal == Medal::None ? QJsonValue() : QJsonValue(medalId(medal)));
        if (trace) {
            json.insert("path"_L1, path);
        }
        call.printJson(json);
        return;
    }
    printCourseName(call, replay.course);
    const QString line = result.outcome == Outcome::Fell
                             ? Text::tr("Fell after %1 s, with %n gate(s) passed.", nullptr, result.score)
                             : Text::tr("Finished in %1 s, with %n gate(s) passed.", nullptr, result.score);
    call.out << line.arg(clockText(result.ticks, QLocale())) << '\n';
    if (medal != Medal::None) {
        call.out << Text::tr("Medal: %1.").arg(medalName(medal)) << '\n';
    }
}

void runSolve(const Invocation &call)
{
    const OutputFile file = call.output(call.required(u"out"_s));
    const QStringList medals = {medalId(Medal::Bronze), medalId(Medal::Silver), medalId(Medal::Gold)};
    const auto wanted = static_cast<Medal>(call.choice(u"medal"_s, medals) + 1);
    const std::optional<Par> par = findPar(chosenCourse(call));
    const Replay replay = lineFor(wanted, par.value());
    file.write(replayBytes(replay));
    printRun(call, replay, par);
}

void runReplay(const Invocation &call)
{
    printRun(call, readReplay(call.arguments.constFirst()));
}

} // namespace

std::vector<Command> commands()
{
    const QString group = u"slalom"_s;
    const Option level = {u"level"_s, u"LEVEL"_s,
                          Text::tr("Choose the level: green (the default), blue, red or black")};
    const Option rules = {u"rules"_s, u"N"_s, Text::tr("Lay the course by this version of the rules, not the newest")};
    const Option medal = {u"medal"_s, u"MEDAL"_s, Text::tr("Earn this medal: bronze (the default), silver or gold")};
    const Option code = {u"code"_s, u"CODE"_s, Text::tr("Give a course code, in place of --level and --seed")};
    const Option out = {u"out"_s, u"FILE"_s, Text::tr("Save the replay in this file")};
    const Option trace = {u"trace"_s, {}, Text::tr("Add the skier's place at every tick")};
    return {
        {group,
         u"course"_s,
         Text::tr("List the gates, firs and children of a course"),
         {},
         {level, rules, code},
         runCourse},
        {group,
         u"solve"_s,
         Text::tr("Save the autopilot's run as a replay"),
         {},
         {level, rules, code, medal, out, forceOption(), trace},
         runSolve},
        {group, u"replay"_s, Text::tr("Play a replay's keys and give the result"), {u"FILE"_s}, {trace}, runReplay},
    };
}

} // namespace gamenight::slalom
