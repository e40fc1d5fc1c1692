#include "common/model/json_node.h"

#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonArray>

#include "common/model/files.h"
#include "common/model/safe_text.h"
#include "common/model/upgrade.h"
#include <QDir>
#include <algorithm>
#include <cmath>
#include <limits>

namespace gamenight {

namespace {

int indexAmong(JsonNode::Words words, const QString &text, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive)
{
    const auto *found = std::ranges::find_if(
        words, [&](const char *word) { return text.compare(QLatin1StringView(word), sensitivity) == 0; });
    return found == words.end() ? -1 : static_cast<int>(found - words.begin());
}

QString joined(const QString &path, const QString &key)
{
    return path.isEmpty() ? key : QString(path + u'.' + key);
}

QString listed(JsonNode::Words words)
{
    QStringList list;
    for (const char *word : words) {
        list.append(QString::fromLatin1(word));
    }
    return list.join(", "_L1);
}

} // namespace

JsonNode::JsonNode(QJsonValue value, QString fileName, QString path)
    : m_value(std::move(value))
    , m_fileName(std::move(fileName))
    , m_path(std::move(path))
{
}

JsonNode JsonNode::fromFile(const QString &path, qint64 maxBytes)
{
    const QString shown = QDir::toNativeSeparators(path);
    return {parseJsonObject(readFile(path, maxBytes), shown), shown};
}

QString JsonNode::place() const
{
    //: A file's name, then a place in that file.
    return path().isEmpty() ? m_fileName : tr("%1, at %2").arg(m_fileName, path());
}

bool JsonNode::has(const char *key) const
{
    return object().contains(QLatin1StringView(key));
}

JsonNode JsonNode::operator[](const char *key) const
{
    JsonNode member(object().value(QLatin1StringView(key)), m_fileName, path());
    member.m_key = key;
    return member;
}

JsonNode JsonNode::operator[](const QString &key) const
{
    return {object().value(key), m_fileName, joined(path(), key)};
}

QStringList JsonNode::keys() const
{
    const QJsonObject members = object();
    if (members.size() > maxListLength) {
        fail(tr("There are more than %1 entries.").arg(maxListLength));
    }
    return members.keys();
}

void JsonNode::allowOnly(Words allowed) const
{
    for (const QString &key : keys()) {
        if (indexAmong(allowed, key) < 0) {
            fail(tr("“%1” is not known here. The keys are: %2.").arg(key, listed(allowed)));
        }
    }
}

QList<JsonNode> JsonNode::list(qsizetype longest) const
{
    if (!m_value.isArray()) {
        return exists() ? QList<JsonNode>{*this} : QList<JsonNode>();
    }
    const QJsonArray array = m_value.toArray();
    if (array.size() > longest) {
        fail(tr("There are more than %1 entries.").arg(longest));
    }
    QList<JsonNode> nodes;
    for (qsizetype index = 0; index < array.size(); ++index) {
        nodes.emplaceBack(array.at(index), m_fileName, path() + u'[' + QString::number(index + 1) + u']');
    }
    return nodes;
}

QString JsonNode::text() const
{
    if (exists() && !m_value.isString()) {
        fail(tr("A text in quotes is expected."));
    }
    return withoutDirectionControls(m_value.toString());
}

QString JsonNode::requiredText() const
{
    QString found = text();
    if (found.trimmed().isEmpty()) {
        fail(tr("A text is needed here."));
    }
    return found;
}

QStringList JsonNode::texts() const
{
    QStringList found;
    for (const JsonNode &node : list()) {
        found.append(node.requiredText());
    }
    return found;
}

int JsonNode::oneOf(Words words) const
{
    const int index = indexAmong(words, requiredText().trimmed(), Qt::CaseInsensitive);
    if (index < 0) {
        fail(tr("“%1” is not one of: %2.").arg(text(), listed(words)));
    }
    return index;
}

int JsonNode::integer(int low, int high) const
{
    return static_cast<int>(longInteger(low, high));
}

qint64 JsonNode::longInteger(qint64 low, qint64 high) const
{
    // toInteger() gives its argument for what is not whole. People put quotes around numbers too.
    bool isWhole = m_value.toInteger(0) == m_value.toInteger(1);
    const qint64 number = isWhole ? m_value.toInteger() : m_value.toString().toLongLong(&isWhole);
    if (!isWhole || number < low || number > high) {
        fail(tr("A whole number from %1 to %2 is expected.").arg(low).arg(high));
    }
    return number;
}

int JsonNode::integer(int low, int high, int fallback) const
{
    return exists() ? integer(low, high) : fallback;
}

double JsonNode::real(int high) const
{
    bool isNumber = m_value.isDouble();
    const double number = isNumber ? m_value.toDouble() : m_value.toString().toDouble(&isNumber);
    if (exists() && (!isNumber || std::isnan(number) || number < 0 || number > high)) {
        fail(tr("A number from 0 to %1 is expected.").arg(high));
    }
    return number;
}

bool JsonNode::flag() const
{
    if (exists() && !m_value.isBool()) {
        fail(tr("Either true or false is expected."));
    }
    return m_value.toBool();
}

int JsonNode::checkVersion(int newestKnown) const
{
    const int version = (*this)["version"].integer(1, std::numeric_limits<int>::max(), 0);
    if (version == 0) {
        fail(tr("It has no “version”."));
    }
    refuseNewerVersion(place(), version, newestKnown);
    return version;
}

void JsonNode::fail(const QString &cause) const
{
    //: A place in a file, then what is wrong there.
    throw Error(tr("%1: %2").arg(place(), cause));
}

QString JsonNode::path() const
{
    return m_key == nullptr ? m_path : joined(m_path, QString::fromLatin1(m_key));
}

QJsonObject JsonNode::object() const
{
    if (exists() && !m_value.isObject()) {
        fail(tr("Keys and values in braces are expected."));
    }
    return m_value.toObject();
}

} // namespace gamenight
