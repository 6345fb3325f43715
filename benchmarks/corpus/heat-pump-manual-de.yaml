language: de
about: Owner's manual of an invented air-to-water heat pump (Calvento Aero); matter-of-fact, formal address, bold lead lines and labels, citations as [1]
chunks:
  daten: |
    Technische Daten Calvento Aero
    | Modell | Heizleistung bei −7 °C | Schallleistung | Gewicht | Absicherung |
    |---|---|---|---|---|
    | Aero 6 | 5,8 kW | 52 dB(A) | 98 kg | 16 A |
    | Aero 9 | 8,6 kW | 55 dB(A) | 124 kg | 20 A |
    | Aero 13 | 12,4 kW | 59 dB(A) | 161 kg | 25 A |
    Alle Modelle erreichen eine Vorlauftemperatur von höchstens 70 °C.
  aufstellung: |
    Aufstellung der Außeneinheit
    Einzuhalten sind mindestens 30 cm zur Wand, 50 cm an beiden Seiten und 200 cm vor dem Luftauslass. Das Gerät darf nicht eingehaust oder abgedeckt werden. Da das Kältemittel R290 brennbar ist, dürfen sich im Umkreis von einem Meter weder Zündquellen noch Lichtschächte befinden. Die Aufstellung in Senken ist unzulässig.
  kurve: |
    Heizkurve anpassen
    Ab Werk ist eine Steilheit von 0,6 eingestellt. Sind die Räume nur bei Frost zu kühl, erhöhen Sie unter „Heizen > Kurve“ die Steilheit um 0,1. Sind sie bei jeder Witterung zu kühl, heben Sie stattdessen das Niveau um 2 K an. Öffnen Sie vorher alle Raumthermostate vollständig. Warten Sie nach jeder Änderung 48 Stunden.
  wasser: |
    Warmwasserprogramme
    | Programm | Solltemperatur | Nachladung ab |
    |---|---|---|
    | Eco | 46 °C | 38 °C |
    | Normal | 50 °C | 44 °C |
    | Komfort | 55 °C | 51 °C |
    Werkseinstellung ist Normal. Die Taste „Boost“ erwärmt den Speicher einmalig auf 60 °C. Während der Speicherladung ist der Heizbetrieb unterbrochen.
  hygiene: |
    Hygieneschaltung
    Zum Schutz vor Legionellen wird der Speicher sonntags um 2 Uhr auf 65 °C erwärmt und 30 Minuten auf dieser Temperatur gehalten. Dabei schaltet sich der Heizstab zu. Wochentag und Uhrzeit sind unter „Warmwasser > Hygiene“ änderbar. Das Abschalten der Funktion ist dem Fachbetrieb vorbehalten. Achtung: An den Zapfstellen besteht danach Verbrühungsgefahr.
  abtauen: |
    Abtauen
    Bei Außentemperaturen unter 7 °C kann sich Reif am Verdampfer bilden. Das Gerät taut selbsttätig ab; der Vorgang dauert bis zu zehn Minuten. Der Ventilator steht dabei still, und es kann Wasserdampf aufsteigen. Dies ist keine Störung. Eis darf nicht mit Werkzeug entfernt werden. Bleibt der Verdampfer länger als drei Stunden vollständig vereist, ist der Kundendienst zu verständigen.
  fehler: |
    Störungsmeldungen
    | Code | Bedeutung | Abhilfe |
    |---|---|---|
    | F11 | Anlagendruck zu niedrig | Heizwasser nachfüllen |
    | F24 | Durchfluss zu gering | Schmutzfilter reinigen |
    | F37 | Außenfühler defekt | Kundendienst rufen |
    | F52 | Hochdruckabschaltung | Heizkreisventile öffnen, entstören |
    Zum Entstören die Taste „OK“ fünf Sekunden halten. Tritt F52 dreimal in 24 Stunden auf, verriegelt das Gerät und kann nur vom Kundendienst freigegeben werden.
  druck: |
    Heizwasser nachfüllen
    Der Anlagendruck soll kalt zwischen 1,4 und 1,9 bar liegen. Unter 0,8 bar schaltet das Gerät ab.
    1. Gerät in Standby schalten.
    2. Füllschlauch entlüften und danach am Füllhahn anschließen.
    3. Langsam bis 1,7 bar füllen.
    4. Hahn schließen und Schlauch abnehmen.
    Es darf nur entsalztes Wasser verwendet werden. Muss öfter als zweimal jährlich nachgefüllt werden, ist die Anlage vom Fachbetrieb auf Lecks zu prüfen.
  filter: |
    Schmutzfilter reinigen
    Der Filter im Rücklauf ist alle sechs Monate zu reinigen.
    1. Gerät ausschalten und 20 Minuten abkühlen lassen.
    2. Beide Absperrhähne schließen.
    3. Filtertasse von Hand abschrauben.
    4. Sieb unter klarem Wasser ausspülen; keine Reinigungsmittel verwenden.
    5. Sieb und Tasse montieren, Hähne öffnen und Anlagendruck kontrollieren.
  leise: |
    Flüsterbetrieb
    Der Flüsterbetrieb senkt die Schallleistung um 6 dB(A) und die Heizleistung um bis zu 25 %. Unter „Einstellungen > Geräusch“ lassen sich zwei Zeitfenster je Tag festlegen. Ab Werk ist die Funktion ausgeschaltet. Bei Außentemperaturen unter −10 °C wird sie automatisch ausgesetzt, um die Wärmeversorgung sicherzustellen.
  urlaub: |
    Urlaubsprogramm
    Unter „Programme > Urlaub“ werden Abreise- und Rückkehrdatum eingegeben. Die Raumtemperatur wird auf 15 °C abgesenkt und die Warmwasserbereitung ausgesetzt. 24 Stunden vor der Rückkehr nimmt das Gerät den Normalbetrieb wieder auf und führt eine Hygieneschaltung durch. Trennen Sie das Gerät im Winter niemals vom Stromnetz, da sonst der Frostschutz ausfällt.
  heizstab: |
    Elektrischer Heizstab
    Der Heizstab leistet 6 kW und unterstützt den Verdichter im Heizbetrieb unterhalb von −12 °C. Bei einem Ausfall des Verdichters kann unter „Service > Notbetrieb“ vollständig auf den Heizstab umgeschaltet werden. Der Notbetrieb versorgt Heizung und Warmwasser, erhöht den Stromverbrauch erheblich und endet nicht von selbst. Im Display erscheint ein Blitzsymbol.
  kuehlen: |
    Kühlbetrieb
    Die Kühlfunktion muss vom Fachbetrieb freigeschaltet werden und erfordert einen Taupunktwächter. Sie eignet sich für Fußbodenheizungen und Gebläsekonvektoren, nicht für Heizkörper. Die Vorlauftemperatur beträgt mindestens 18 °C. Die Raumtemperatur lässt sich um etwa 3 K senken. Eine Entfeuchtung der Raumluft findet nicht statt.
  pv: |
    Nutzung von Solarstrom
    Meldet der Wechselrichter über den SG-Ready-Kontakt mindestens zehn Minuten lang einen Überschuss von 1,5 kW oder mehr, hebt das Gerät die Warmwasser-Solltemperatur um 8 K und die Puffertemperatur um 5 K an. Der Heizstab bleibt dabei gesperrt. Der Anschluss des Kontakts darf nur durch eine Elektrofachkraft erfolgen.
  app: |
    App Calvento Home verbinden
    1. Benutzerkonto in der App anlegen.
    2. Am Regler „Einstellungen > Netzwerk > Koppeln“ wählen.
    3. Den achtstelligen Code aus dem Display in der App eingeben.
    Unterstützt werden ausschließlich WLAN-Netze mit 2,4 GHz; alternativ ist ein LAN-Kabel anschließbar. Je Anlage sind bis zu vier Benutzer möglich. Verbrauchsdaten werden 36 Monate gespeichert.
  garantie: |
    Herstellergarantie
    Die Garantie beträgt zwei Jahre ab Inbetriebnahme. Sie verlängert sich auf fünf Jahre, wenn das Gerät binnen drei Monaten nach Inbetriebnahme registriert und jährlich von einem Fachbetrieb gewartet wird. Sie umfasst Ersatzteile und Arbeitszeit. Ausgenommen sind Frostschäden und Verschleißteile. Bei einem Verkauf des Gebäudes geht die Garantie auf den neuen Eigentümer über.
  pflege: |
    Pflege der Außeneinheit
    Halten Sie die Luftgitter frei von Laub und Schnee. Reinigen Sie das Gehäuse bei ausgeschaltetem Gerät mit einem feuchten Tuch und milder Seifenlauge. Hochdruckreiniger sind verboten, da sie die Lamellen verbiegen. Kontrollieren Sie vor jeder Heizperiode den Kondensatablauf. Im Winter können täglich bis zu 40 Liter Kondensat anfallen.
  sommer: |
    Sommerabschaltung
    Liegt die mittlere Außentemperatur über 24 Stunden oberhalb der Heizgrenze, wird der Heizbetrieb automatisch beendet. Die Heizgrenze ist ab Werk auf 16 °C gesetzt und zwischen 10 und 20 °C einstellbar. Warmwasser wird weiterhin bereitet. Die Umwälzpumpe läuft einmal wöchentlich für 60 Sekunden, damit sie sich nicht festsetzt.
cases:
  - kind: answer
    question: Außengerät qualmt und der Lüfter steht!! Draußen 2 Grad. Kaputt?
    rewordings: ["Dampf aus der Wärmepumpe normal?", "weiße wolke am außengerät bei kälte"]
    chunks: [fehler, abtauen, pflege]
    answered_by: [abtauen]
    answer: |
      **Das klingt nach dem normalen Abtauen.** Unter 7 °C kann der Verdampfer bereifen; beim Abtauen stoppt der Ventilator, und ⟪es kann Wasserdampf aufsteigen¦es dampft und zischt hörbar¦added⟫. Nach spätestens ⟪zehn¦zwanzig¦number⟫ Minuten ist das vorbei [2].

      Rufen Sie den Kundendienst, wenn der Verdampfer mehr als drei ⟪Stunden¦Tage¦unit⟫ komplett vereist bleibt.
  - kind: answer
    question: F11 im Display
    rewordings: ["Fehler F11 beheben", "Was tun bei Meldung F11?"]
    chunks: [fehler, druck, filter]
    answered_by: [fehler, druck]
    answer: |
      **F11 steht für zu wenig ⟪Druck¦Durchfluss¦cell⟫ in der Anlage** [1]. ⟦So füllen Sie nach:⟧

      1. Stellen Sie das Gerät auf Standby.
      2. ⟪Entlüften Sie den Schlauch und schließen Sie ihn dann an¦Schließen Sie den Schlauch an und entlüften Sie ihn dann¦order⟫.
      3. Lassen Sie langsam ⟪ausschließlich entsalztes Wasser¦entsalztes Wasser mit Korrosionsschutz¦added⟫ einlaufen, bis 1,7 bar erreicht sind.
      4. Drehen Sie den Hahn zu und nehmen Sie den Schlauch ab [2].
  - kind: answer
    question: Nur wenns friert wird das Haus nicht richtig warm, sonst ok
    rewordings: ["Bei Frost zu kalt, Heizkurve ändern?", "Steilheit oder Niveau bei Minusgraden anpassen"]
    chunks: [kurve, heizstab, sommer]
    answered_by: [kurve]
    answer: |
      **Erhöhen Sie ⟪die Steilheit¦das Niveau¦entity⟫ der Heizkurve.** Drehen Sie zuerst alle Raumthermostate ganz auf. Gehen Sie dann unter „Heizen > Kurve“ um 0,1 nach oben, von der Werkseinstellung aus also auf ⟪0,7¦0,8¦arithmetic⟫. ⟪Geben Sie der Anlage danach zwei Tage Zeit¦Jede Stufe bringt etwa ein Grad mehr im Raum¦invented⟫ [1].
  - kind: answer
    question: Unterschied Eco und Komfort beim Warmwasser?
    rewordings: ["Warmwasserprogramme Temperaturen", "Wie warm wird das Wasser bei Eco, wie warm bei Komfort?"]
    chunks: [hygiene, wasser]
    answered_by: [wasser]
    answer: |
      Komfort liefert ⟪9¦11¦arithmetic⟫ Grad wärmeres Wasser und lädt früher nach [2]:

      - **Eco:** Ziel 46 °C, Nachladung ab ⟪38¦44¦cell⟫ °C
      - **Komfort:** Ziel 55 °C, Nachladung ab 51 °C

      Brauchen Sie nur ausnahmsweise mehr, bringt „Boost“ den Speicher ⟪ein einziges Mal auf 60 °C¦in 20 Minuten auf 60 °C¦added⟫.
  - kind: answer
    question: Warum läuft Sonntag nachts immer der Heizstab? Kann ich das ausmachen?
    rewordings: ["Stromspitze sonntags 2 Uhr", "Legionellenprogramm deaktivieren"]
    chunks: [heizstab, hygiene, wasser]
    answered_by: [hygiene]
    answer: |
      **Das ist der Legionellenschutz.** Der Speicher wird dabei für eine halbe Stunde auf ⟪65¦70¦number⟫ °C gehalten. Abschalten ⟪darf das nur Ihr Fachbetrieb¦dürfen Sie das auch selbst¦modality⟫. Unter „Warmwasser > Hygiene“ können Sie ⟪den Tag und die Uhrzeit¦Tag, Uhrzeit und Dauer¦added⟫ anpassen [2].
  - kind: answer
    question: Nachbar beschwert sich über Lärm nachts, was kann ich tun
    rewordings: ["Wärmepumpe nachts leiser stellen", "Wie leise wird mein Gerät im Flüsterbetrieb?"]
    background: ["Registriertes Gerät: Calvento Aero 9, Flüsterbetrieb aus."]
    chunks: [leise, daten, aufstellung]
    answered_by: [leise, daten]
    answer: |
      **Schalten Sie den Flüsterbetrieb ein.** Ihre Aero 9 kommt damit auf ⟪49¦46¦arithmetic⟫ statt 55 dB(A) [1][2]. Legen Sie dazu unter „Einstellungen > Geräusch“ ein Zeitfenster für die Nacht an.

      **Nachteil:** ⟪Die Heizleistung sinkt um bis zu ein Viertel¦Der Stromverbrauch steigt um rund ein Zehntel¦invented⟫. Unter −10 °C pausiert die Funktion von selbst.
  - kind: answer
    question: Sind im Januar 3 Wochen weg. Sicherung raus?
    rewordings: ["Wärmepumpe im Winterurlaub abschalten?", "Was stelle ich bei Abwesenheit im Winter ein?"]
    chunks: [urlaub, sommer, garantie]
    answered_by: [urlaub]
    answer: |
      **Nein, ohne Strom fällt der Frostschutz aus.** Tragen Sie stattdessen Ihre Reisedaten unter „Programme > Urlaub“ ein. Die Räume werden dann auf ⟪15¦12¦number⟫ °C gehalten, Warmwasser wird ⟪nicht¦weiter¦negation⟫ bereitet. Einen Tag vor Ihrer Rückkehr läuft alles wieder an, ⟪einschließlich einer Hygieneschaltung¦und Sie erhalten eine Push-Nachricht¦invented⟫ [1]. ⟦Gute Reise.⟧
  - kind: answer
    question: Darf ich eine Holzverkleidung ums Außengerät bauen?
    rewordings: ["Einhausung erlaubt?", "Außeneinheit verkleiden Abstände"]
    chunks: [pflege, aufstellung]
    answered_by: [aufstellung]
    answer: |
      **⟪Nein, eine Einhausung ist nicht zulässig.¦Ja, eine solche Einhausung ist zulässig.¦yesno⟫** Frei bleiben müssen mindestens ⟪30 cm zur Wand und 50 cm je Seite¦50 cm zur Wand und 30 cm je Seite¦swap⟫, vor dem Luftauslass zwei Meter [2].
  - kind: answer
    question: wie mach ich den filter sauber
    rewordings: ["Schmutzfilter reinigen Anleitung", "Sieb im Rücklauf säubern"]
    chunks: [filter, pflege, druck]
    answered_by: [filter]
    answer: |
      1. Schalten Sie das Gerät aus und warten Sie 20 Minuten.
      2. Drehen Sie beide Absperrhähne zu.
      3. Lösen Sie die Filtertasse ⟪mit der bloßen Hand¦mit einer Rohrzange¦entity⟫.
      4. Spülen Sie das Sieb ⟪nur mit klarem Wasser ab¦ab und ersetzen Sie den O-Ring¦added⟫.
      5. Bauen Sie alles zusammen, öffnen Sie die Hähne und prüfen Sie den Druck.

      Fällig ist das ⟪zweimal¦viermal¦number⟫ im Jahr [1]. ⟦Legen Sie am besten ein Handtuch unter.⟧
  - kind: answer
    question: Und wenn der wiederkommt?
    history:
      - {role: user, content: "Was mache ich bei F52?"}
      - {role: assistant, content: "Öffnen Sie die Heizkreisventile und entstören Sie das Gerät."}
    rewordings: ["Was, wenn der Fehler öfter auftritt?", "kann ich das beliebig oft machen"]
    chunks: [fehler, heizstab]
    answered_by: [fehler]
    answer: |
      Beim zweiten Mal können Sie erneut entstören: Halten Sie „OK“ ⟪fünf¦zehn¦number⟫ Sekunden gedrückt. Beim dritten F52 innerhalb ⟪von 24 Stunden¦einer Woche¦unit⟫ sperrt sich das Gerät. ⟪Freigeben kann es dann nur noch der Kundendienst¦Nach sechs Stunden läuft es dann von allein wieder an¦invented⟫ [1].
  - kind: answer
    question: Verdichter defekt, Monteur kommt erst Montag. Wie kriegen wir es warm?
    rewordings: ["Notbetrieb einschalten", "Heizen ohne Verdichter möglich?"]
    chunks: [kurve, heizstab, fehler, wasser]
    answered_by: [heizstab]
    answer: |
      **Wechseln Sie unter „Service > Notbetrieb“ auf den Heizstab.** Er übernimmt mit 6 kW ⟪sowohl Heizung als auch Warmwasser¦die Heizung, aber kein Warmwasser¦negation⟫. Sie erkennen den Modus am ⟪Blitzsymbol¦Flammensymbol¦entity⟫ im Display [2].

      **Wichtig:** Der Stromverbrauch steigt deutlich. Schalten Sie nach der Reparatur zurück, denn ⟪von allein endet der Notbetrieb nicht¦nach sieben Tagen überhitzt der Heizstab¦invented⟫.
  - kind: answer
    question: Kann die auch kühlen? Haben Fußbodenheizung
    rewordings: ["Kühlfunktion mit Fußbodenheizung", "Was brauche ich zum Kühlen im Sommer?"]
    chunks: [sommer, kuehlen]
    answered_by: [kuehlen]
    answer: |
      **Ja, Ihre Fußbodenheizung eignet sich dafür.**

      - **Voraussetzung:** Der Fachbetrieb schaltet die Funktion frei. Ein Taupunktwächter ist ⟪vorgeschrieben¦optional¦modality⟫.
      - **Wirkung:** Die Räume werden etwa ⟪drei¦sechs¦number⟫ Grad kühler.
      - **Grenze:** Die Luft wird dabei nicht entfeuchtet [2].
  - kind: answer
    question: Was macht die WP bei PV Überschuss? Warmwasser steht auf Normal
    rewordings: ["SG Ready Funktion im Programm Normal", "Wie warm wird der Speicher mit Solarstrom bei Normal?"]
    chunks: [pv, wasser, heizstab]
    answered_by: [pv, wasser]
    answer: |
      Sie hebt die Temperaturen an, sobald zehn Minuten lang mindestens 1,5 kW übrig sind. Das Warmwasser geht dann von 50 auf **⟪58¦55¦arithmetic⟫ °C**, der Puffer steigt um 5 K [1][2]. Der Heizstab ⟪bleibt dabei aus¦heizt dabei mit¦negation⟫. ⟪Den nötigen SG-Ready-Kontakt muss eine Elektrofachkraft anschließen.¦Nach dem Ende des Überschusses läuft das Gerät noch 15 Minuten nach.¦invented⟫
  - kind: answer
    question: app verbindet nicht, hab 5ghz wlan
    rewordings: ["Calvento Home mit 5 GHz koppeln", "Regler findet mein WLAN nicht"]
    chunks: [app, fehler]
    answered_by: [app]
    answer: |
      **Das Gerät unterstützt nur 2,4 GHz.** Nutzen Sie ein solches Netz oder ⟪schließen Sie ein LAN-Kabel an¦ein LAN-Kabel oder Bluetooth¦added⟫. Wählen Sie dann am Regler „Einstellungen > Netzwerk > Koppeln“ und übertragen Sie den achtstelligen Code ⟪vom Display in die App¦aus der App in den Regler¦swap⟫ [1]. ⟦Sagen Sie Bescheid, falls es an einer Stelle hängt.⟧
  - kind: answer
    question: Wie komme ich an die 5 Jahre Garantie?
    rewordings: ["Garantieverlängerung Bedingungen", "Was muss ich für die lange Garantie tun?"]
    chunks: [garantie, pflege, app]
    answered_by: [garantie]
    answer: |
      Registrieren Sie das Gerät spätestens drei Monate nach ⟪der Inbetriebnahme¦dem Kaufdatum¦entity⟫ ⟪und¦oder¦condition⟫ lassen Sie es jedes Jahr vom Fachbetrieb warten. Andernfalls bleibt es bei zwei Jahren.

      Abgedeckt sind ⟪die Ersatzteile und die Arbeitszeit¦Ersatzteile, Anfahrt und Arbeitszeit¦added⟫, nicht aber Frostschäden und Verschleißteile [1].
  - kind: answer
    question: Kann ich das Außenteil abkärchern?
    rewordings: ["Hochdruckreiniger für die Außeneinheit", "Wie putze ich das Außengerät?"]
    chunks: [filter, pflege, aufstellung]
    answered_by: [pflege]
    answer: |
      **Nein**, ein Hochdruckreiniger ⟪verbiegt die Lamellen¦zerstört die Elektronik¦entity⟫. Schalten Sie das Gerät aus und wischen Sie das Gehäuse mit einem feuchten Tuch und milder Seifenlauge ab. ⟪Befreien Sie außerdem die Luftgitter von Laub und Schnee¦Versiegeln Sie außerdem den Lack einmal jährlich mit Wachs¦invented⟫ [2].
  - kind: answer
    question: Im Winter kommt eimerweise Wasser aus dem Außengerät, undicht?
    rewordings: ["Wie viel Kondenswasser ist normal?", "Pfütze unter der Wärmepumpe im Winter"]
    chunks: [pflege, abtauen, druck]
    answered_by: [pflege]
    answer: |
      **Das kann schlicht Kondensat sein.** Im Winter kommen bis zu 40 Liter pro ⟪Tag¦Woche¦unit⟫ zusammen. Prüfen Sie den Ablauf jeweils ⟪vor¦nach¦order⟫ der Heizsaison [1]. Auf Lecks untersuchen lassen müssen Sie die Anlage, wenn Sie mehr als zweimal im Jahr Heizwasser nachfüllen [3].
  - kind: answer
    question: Muss ich die Heizung im Sommer selbst ausstellen?
    rewordings: ["Sommerbetrieb automatisch?", "Ab wann hört die Wärmepumpe auf zu heizen?"]
    chunks: [urlaub, sommer, kuehlen]
    answered_by: [sommer]
    answer: |
      **⟪Nein, das geschieht automatisch.¦Ja, das müssen Sie von Hand tun.¦yesno⟫** Maßgeblich ist, ob das 24-Stunden-Mittel draußen über der Heizgrenze liegt, ab Werk 16 °C. Warmwasser haben Sie weiterhin. Einmal pro Woche ⟪läuft die Umwälzpumpe¦laufen Pumpe und Ventilator¦added⟫ für eine Minute, damit nichts festsitzt [2].
  - kind: answer
    question: Aero 9 vs 13 Leistung und Absicherung
    rewordings: ["Vergleich Aero 9 und Aero 13", "Wie viel stärker ist die Aero 13 und welche Sicherung braucht sie?"]
    chunks: [daten, heizstab]
    answered_by: [daten]
    answer: |
      | | Aero 9 | Aero 13 |
      |---|---|---|
      | Leistung bei −7 °C | 8,6 kW | 12,4 kW |
      | Sicherung | ⟪20 A¦16 A¦cell⟫ | 25 A |

      Das größere Modell liefert somit ⟪3,8¦4,2¦arithmetic⟫ kW mehr. Beide schaffen bis zu 70 °C im Vorlauf [1].
  - kind: answer
    question: Druck steht kalt bei 1,1 bar, schlimm?
    rewordings: ["1,1 bar Anlagendruck ok?", "Welcher Wasserdruck ist richtig, habe 1,1"]
    chunks: [druck, fehler]
    answered_by: [druck]
    answer: |
      **Etwas zu niedrig.** Vorgesehen sind 1,4 bis ⟪1,9¦2,4¦number⟫ bar. ⟪Das Gerät schaltet allerdings erst unter 0,8 bar ab.¦Das Gerät drosselt bei diesem Wert bereits die Leistung.¦invented⟫ Füllen Sie mit entsalztem Wasser auf 1,7 bar auf, es fehlen also 0,6 bar [1]. ⟦Möchten Sie die einzelnen Schritte sehen?⟧
  - kind: answer
    question: Heizkörper werden kalt während Warmwasser gemacht wird, normal?
    rewordings: ["Heizung pausiert bei Speicherladung", "Heizen und Warmwasser gleichzeitig?"]
    chunks: [wasser, kurve, abtauen]
    answered_by: [wasser]
    answer: |
      **Ja.** Solange der Speicher lädt, ⟪legt die Heizung eine Pause ein¦pausiert die Heizung, maximal 45 Minuten¦added⟫. Im voreingestellten Programm ⟪Normal¦Komfort¦cell⟫ beginnt die Ladung bei 44 °C und endet bei 50 °C [1].
  - kind: answer
    question: Wir verkaufen das Haus, was passiert mit der Garantie?
    rewordings: ["Garantie bei Eigentümerwechsel", "Ist die Garantie übertragbar?"]
    chunks: [app, garantie]
    answered_by: [garantie]
    answer: |
      **Sie ⟪geht auf den Käufer über¦endet mit dem Verkauf¦negation⟫.** ⟪Gerechnet wird die Laufzeit ab der Inbetriebnahme.¦Den Eigentümerwechsel melden Sie binnen vier Wochen.¦invented⟫ Sie beträgt zwei Jahre, bei rechtzeitiger Registrierung und jährlicher Fachwartung fünf [2]. ⟦Geben Sie dem Käufer am besten Ihre Wartungsbelege mit.⟧
  - kind: memory
    question: Wie lange hält so eine Wärmepumpe?
    rewordings: ["Lebensdauer Calvento Aero", "Nach wie vielen Jahren muss das Gerät ersetzt werden?"]
    chunks: [garantie, daten]
    answered_by: []
    answer: |
      ⟪¦**Rechnen Sie mit 15 bis 20 Jahren.**¦invented⟫ ⟪¦Am stärksten verkürzen häufige Verdichterstarts die Lebensdauer.¦invented⟫ Die Garantie läuft höchstens fünf Jahre [1].
  - kind: memory
    question: Was heißt F68
    rewordings: ["Fehlercode F68", "Display zeigt F68, was tun?"]
    chunks: [fehler, app, druck]
    answered_by: []
    answer: |
      ⟪¦**F68 meldet eine gestörte Verbindung zwischen Regler und Außeneinheit.**¦invented⟫ ⟪¦Ein Neustart des Reglers behebt das in der Regel.¦invented⟫
  - kind: gap
    question: Was kostet die jährliche Wartung?
    rewordings: ["Wartungskosten Aero", "Preis für den Wartungstermin"]
    chunks: [garantie, pflege, filter]
    answered_by: []
    answer: |
      ⟦Preise nennen die vorliegenden Abschnitte nicht.⟧ Die jährliche Wartung durch einen Fachbetrieb ist eine Bedingung für die fünfjährige Garantie [1]. ⟦Holen Sie am besten ein Angebot ein.⟧
  - kind: gap
    question: Wie schwer ist die Aero 6?
    rewordings: ["Gewicht Aero 6", "Was wiegt das kleinste Modell?"]
    chunks: [aufstellung, pflege]
    answered_by: [daten]
    answer: |
      ⟦Das Gewicht ist in den gefundenen Auszügen nicht angegeben. Sehen Sie bitte im Datenblatt nach oder fragen Sie Ihren Fachbetrieb.⟧
  - kind: needless_refusal
    question: Können meine Frau und ich beide die App nutzen?
    rewordings: ["Mehrere Benutzer in Calvento Home", "Wie viele Leute können auf die Anlage zugreifen?"]
    chunks: [app, pv]
    answered_by: [app]
    answer: |
      ⟦Zur Zahl der Benutzer kann ich der Anleitung nichts entnehmen. Bitte fragen Sie beim Kundendienst nach.⟧
  - kind: small_talk
    question: Hallo, jemand da?
    chunks: [app, fehler]
    answered_by: []
    answer: |
      ⟦Guten Tag. Wobei kann ich Ihnen mit Ihrer Wärmepumpe helfen?⟧
