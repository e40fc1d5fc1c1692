#pragma once

#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gamenight::character {

/// The rows of a file of the reference, such as "2014/5e-SRD-Spells".
inline QList<QJsonObject> srdRows(const QString &name)
{
    constexpr qint64 maxBytes = 1 << 20;
    const QJsonArray array =
        QJsonDocument::fromJson(readFile(test::referencePath("srd/" + name + ".json"), maxBytes)).array();
    QList<QJsonObject> rows;
    for (const auto &row : array) {
        rows.append(row.toObject());
    }
    return rows;
}

/// The sorted ids of a list of references.
inline QStringList srdIds(const QJsonValue &references)
{
    QStringList ids;
    for (const auto &reference : references.toArray()) {
        ids.append(reference.toObject().value("index").toString());
    }
    ids.sort();
    return ids;
}

/// Fails on a difference from the reference that is not known, and on a known one that is no longer found.
inline void verifyDifferences(const QStringList &found, const QStringList &known)
{
    QStringList unexpected;
    for (const QString &line : found + known) {
        if (found.contains(line) != known.contains(line)) {
            unexpected.append((known.contains(line) ? "no longer " : "") + line);
        }
    }
    QVERIFY2(unexpected.isEmpty(), qPrintable(unexpected.join('\n')));
}

} // namespace gamenight::character
